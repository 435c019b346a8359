package org.subdwarf.catalogs.services;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.ServiceException.Kind;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/** One row of a service's answer, read by column name in any case. */
public final class Row {
  private final String source;
  private final Map<String, Integer> columns;
  private final @Nullable Object[] cells;

  /** Makes something of a row. */
  public interface Mapper<T> {
    T map(Row row) throws ServiceException;
  }

  private Row(String source, Map<String, Integer> columns, @Nullable Object[] cells) {
    this.source = source;
    this.columns = columns;
    this.cells = cells;
  }

  /** Maps every row of the answer to a query, which must have the query's columns. */
  public static <T> List<T> all(Query query, StarTable table, Mapper<T> mapper) throws IOException {
    String source = "The answer to the query " + query.setting();
    Map<String, Integer> columns = new HashMap<>();
    for (int i = 0; i < table.getColumnCount(); i++) {
      columns.putIfAbsent(table.getColumnInfo(i).getName().toLowerCase(Locale.ROOT), i);
    }
    for (String name : query.columns()) {
      if (!columns.containsKey(name)) {
        throw new ServiceException(Kind.REFUSED, source + " has no column " + name);
      }
    }
    List<T> mapped = new ArrayList<>();
    try (RowSequence rows = table.getRowSequence()) {
      while (rows.next()) {
        mapped.add(mapper.map(new Row(source, columns, rows.getRow())));
      }
    }
    return mapped;
  }

  /** Null if the cell is blank or there is no such column. */
  public @Nullable String text(String column) {
    Object cell = cell(column);
    return cell == null ? null : cell.toString().strip();
  }

  /** NaN if the cell is blank. */
  public double number(String column) throws ServiceException {
    Object cell = cell(column);
    try {
      return switch (cell) {
        case null -> Double.NaN;
        case Boolean flag -> flag ? 1 : 0;
        case Number number -> number.doubleValue();
        default -> Double.parseDouble(cell.toString());
      };
    } catch (NumberFormatException e) {
      throw unusable(column, "a number");
    }
  }

  /** An integer with every digit. One that came as a floating-point number has lost some. */
  public long id(String column) throws ServiceException {
    try {
      return Long.parseLong(String.valueOf(text(column)));
    } catch (NumberFormatException e) {
      throw unusable(column, "an integer");
    }
  }

  public SkyPosition position(String ra, String dec) throws ServiceException {
    try {
      return new SkyPosition(number(ra), number(dec));
    } catch (IllegalArgumentException e) {
      throw unusable(dec, "part of a position in degrees");
    }
  }

  private @Nullable Object cell(String column) {
    Integer index = columns.get(column);
    Object cell = index == null ? null : cells[index];
    return Tables.isBlank(cell) ? null : cell;
  }

  private ServiceException unusable(String column, String expected) {
    return new ServiceException(
        Kind.REFUSED,
        source + " has " + column + " = " + text(column) + ", which is not " + expected);
  }
}
