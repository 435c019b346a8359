package org.subdwarf.catalogs.tables;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.vo.table.MemoryTable;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.WrapperStarTable;

/**
 * A user's table and the star that each of its rows names. A bad row is a failed target.
 *
 * @param table the user's columns, unchanged, with random access
 */
public record UserTable(StarTable table, List<Target> targets) {
  /** Finds the stars in a table; throws InputException if no columns identify them. */
  public static UserTable of(StarTable table, ColumnChoice choice) {
    return of(table, choice, true);
  }

  /** Like {@link #of}, for a cube's table, which need not identify its stars. */
  public static UserTable describingStamps(StarTable table, ColumnChoice choice) {
    return of(table, choice, false);
  }

  /** Reads pasted text: a table with a header, or one name, Gaia id or position on each line. */
  public static UserTable ofText(String text) {
    InputStream in = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    return of(TableReader.read(in, "the text"), ColumnChoice.GUESS);
  }

  /**
   * The same table, with its right ascension and declination marked as the main position by UCD and
   * unit. A table with no position, or with one that is not in decimal degrees, stays as it is.
   */
  public static StarTable withPositionMarked(StarTable table, ColumnChoice choice) {
    Columns columns = new Columns(table);
    Map<Integer, ColumnInfo> marked = new HashMap<>();
    PositionColumns.find(columns, choice)
        .ifPresent(position -> {
          mark(columns, position.ra(), "pos.eq.ra;meta.main", marked);
          mark(columns, position.dec(), "pos.eq.dec;meta.main", marked);
        });
    if (marked.size() < 2) {
      return table;
    }
    return new WrapperStarTable(table) {
      @Override
      public ColumnInfo getColumnInfo(int column) {
        return marked.getOrDefault(column, table.getColumnInfo(column));
      }
    };
  }

  private static void mark(
      Columns columns, PositionColumns.Axis axis, String ucd, Map<Integer, ColumnInfo> marked) {
    columns
        .exact(axis.name())
        .filter(column -> Number.class.isAssignableFrom(column.info().getContentClass()))
        .filter(column -> axis.unitDeg() == 1)
        .ifPresent(column -> {
          ColumnInfo info = new ColumnInfo(column.info());
          info.setUCD(ucd);
          info.setUnitString("deg");
          marked.put(column.index(), info);
        });
  }

  private static UserTable of(StarTable given, ColumnChoice choice, boolean required) {
    StarTable table;
    try {
      table = given.isRandom() ? given : MemoryTable.copyOf(given, TableLimits.NONE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    TargetColumns columns = new TargetColumns(table, choice);
    if (required) {
      columns.requireIdentity();
    }
    return new UserTable(
        table,
        IntStream.range(0, (int) table.getRowCount())
            .mapToObj(row -> columns.target(row, required))
            .toList());
  }
}
