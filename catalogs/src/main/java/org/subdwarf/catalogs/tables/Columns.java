package org.subdwarf.catalogs.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.InputException;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/** Finds a table's columns, and reads their cells. */
final class Columns {
  private static final int NAMES_SHOWN = 30;

  private final StarTable table;
  private final List<ColumnInfo> infos;

  /** A column of the table. */
  record Column(StarTable table, int index) {
    ColumnInfo info() {
      return table.getColumnInfo(index);
    }

    String name() {
      return info().getName();
    }

    @Nullable Object cell(int row) {
      try {
        return table.getCell(row, index);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    String text(int row) {
      return Cells.text(cell(row));
    }
  }

  Columns(StarTable table) {
    this.table = table;
    infos = List.of(Tables.getColumnInfos(table));
  }

  int rowCount() {
    return Math.toIntExact(table.getRowCount());
  }

  List<Column> all() {
    return IntStream.range(0, infos.size()).mapToObj(i -> new Column(table, i)).toList();
  }

  /** The columns that fit a quantity equally well, and better than any other. */
  List<Column> best(Quantity quantity) {
    return quantity.bestOf(infos).stream().map(i -> new Column(table, i)).toList();
  }

  Optional<Column> find(Quantity quantity) {
    return best(quantity).stream().findFirst();
  }

  /** The column with exactly this name. */
  Optional<Column> exact(String name) {
    return all().stream().filter(column -> column.name().equals(name)).findFirst();
  }

  /** The column that the user named, in any case. */
  Column named(String name) {
    return exact(name)
        .or(() -> all().stream().filter(c -> c.name().equalsIgnoreCase(name.strip())).findFirst())
        .orElseThrow(() ->
            new InputException("The table has no column " + Cells.quote(name) + ". " + list()));
  }

  /** A sentence that lists the columns. */
  String list() {
    return "Its columns are "
        + infos.stream()
            .limit(NAMES_SHOWN)
            .map(info -> Cells.quote(info.getName()))
            .collect(Collectors.joining(", "))
        + (infos.size() > NAMES_SHOWN ? " and " + (infos.size() - NAMES_SHOWN) + " more." : ".");
  }
}
