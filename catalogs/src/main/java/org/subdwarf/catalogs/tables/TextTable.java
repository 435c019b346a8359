package org.subdwarf.catalogs.tables;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.table.MemoryTable;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.TableFormatException;

/** Reads CSV and its relatives in two passes: one to learn the columns, one to fill them. */
final class TextTable {
  /** Holds what a row has beyond the header's columns. Such a row's cells may have shifted. */
  static final String SURPLUS_COLUMN = "surplus_values";

  /** The one column of a list that has no header. */
  static final String LINES_COLUMN = "target";

  private final Path file;
  private final TextLayout layout;
  private final List<TextColumn> columns = new ArrayList<>();
  private boolean hasSurplus;
  private long rowCount;

  private TextTable(Path file, TextLayout layout) {
    this.file = file;
    this.layout = layout;
  }

  static StarTable read(Path file, TableLimits limits) throws IOException {
    try {
      TextTable text = new TextTable(file, TextLayout.of(file));
      text.learn(limits);
      return text.fill(limits);
    } catch (CsvParseException e) {
      throw new TableFormatException(
          "It is not well-formed CSV, or a row is too long: %s%s. Inside quotes, write a quote twice."
              .formatted(
                  e.getMessage(), e.getCause() == null ? "" : ": " + e.getCause().getMessage()),
          e);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private void learn(TableLimits limits) throws IOException {
    List<String> names = layout.names();
    checkText(new TextRow(layout.firstLine() - 1, names, false, false));
    // A separator at the end of the header adds no column, unless rows fill it.
    int named = names.size();
    while (named > 0 && names.get(named - 1).isEmpty()) {
      named--;
    }
    widen(named);
    try (Stream<TextRow> rows = rows()) {
      for (Iterator<TextRow> each = rows.iterator(); each.hasNext(); ) {
        TextRow row = each.next();
        checkText(row);
        limits.checkRows(++rowCount);
        if (row.runsOn() && !each.hasNext() && runsOverRows(row)) {
          throw new TableFormatException("A quote on line " + row.line() + " is never closed.");
        }
        for (int i = 0; i < row.width(); i++) {
          if (row.cell(i).isEmpty()) {
            continue;
          }
          if (names.isEmpty() || i < names.size()) {
            widen(i + 1);
            columns.get(i).see(row.cell(i));
          } else {
            hasSurplus = true;
          }
        }
      }
    }
    if (columns.isEmpty()) {
      throw new TableFormatException("It is empty.");
    }
  }

  /** A note of several lines is a cell like any other; lines as wide as the table's are rows. */
  private boolean runsOverRows(TextRow row) {
    return row.width() < layout.names().size()
        || layout.names().size() <= 1
        || row.cells()
            .getLast()
            .lines()
            .skip(1)
            .anyMatch(line ->
                line.chars().filter(c -> c == layout.separator()).count() >= row.width() - 1);
  }

  private StarTable fill(TableLimits limits) throws IOException {
    List<ColumnInfo> infos = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      ColumnInfo info = columns.get(i).info(name(i));
      if (i < layout.units().size() && !layout.units().get(i).isEmpty()) {
        info.setUnitString(layout.units().get(i));
      }
      infos.add(info);
    }
    if (hasSurplus) {
      infos.add(new ColumnInfo(SURPLUS_COLUMN, String.class, "Values beyond the header's columns"));
    }
    MemoryTable table = new MemoryTable(infos, limits);
    @Nullable Object[] values = new Object[infos.size()];
    try (Stream<TextRow> rows = rows()) {
      for (Iterator<TextRow> each = rows.iterator(); each.hasNext(); ) {
        TextRow row = each.next();
        for (int i = 0; i < columns.size(); i++) {
          values[i] = columns.get(i).value(row.cell(i));
        }
        if (hasSurplus) {
          values[columns.size()] = surplus(row);
        }
        table.add(values);
      }
    }
    return table;
  }

  private @Nullable String surplus(TextRow row) {
    List<String> cells =
        row.cells().stream().skip(layout.names().size()).filter(cell -> !cell.isEmpty()).toList();
    return cells.isEmpty() ? null : String.join("" + layout.separator(), cells);
  }

  private Stream<TextRow> rows() throws IOException {
    return TextRow.read(file, layout.separator()).filter(layout::holds);
  }

  private void widen(int width) {
    while (columns.size() < width) {
      columns.add(new TextColumn(layout.separator() == ';'));
    }
  }

  private String name(int column) {
    if (layout.separator() == TextRow.NO_SEPARATOR) {
      return LINES_COLUMN;
    }
    List<String> names = layout.names();
    return column < names.size() && !names.get(column).isEmpty()
        ? names.get(column)
        : "col" + (column + 1);
  }

  private static void checkText(TextRow row) throws TableFormatException {
    if (row.count(cell -> cell.indexOf('\uFFFD') >= 0 || cell.indexOf('\0') >= 0) > 0) {
      throw new TableFormatException(
          "Line %s is not UTF-8 text. Save the table as CSV in UTF-8, or as VOTable, FITS, ECSV or Parquet."
              .formatted(row.line()));
    }
  }
}
