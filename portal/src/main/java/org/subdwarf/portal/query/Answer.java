package org.subdwarf.portal.query;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.db.QueryResult;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.Tables;

/**
 * The first rows of a query's result, as text, so that long ids keep every digit in the browser.
 *
 * @param more whether the result goes on after these rows
 */
record Answer(
    String adql, List<ColumnInfo> columns, List<List<String>> rows, boolean more, Duration took) {
  private static final int MOST_ROWS = 2000;
  private static final int LONGEST_CELL = 200;

  static Answer to(String adql, Database tables) throws IOException {
    long start = System.nanoTime();
    try (QueryResult result = tables.execute(adql, Map.of(), MOST_ROWS, tables.limits().time());
        RowSequence cursor = result.getRowSequence()) {
      List<List<String>> rows = new ArrayList<>();
      while (cursor.next()) {
        rows.add(Stream.of(cursor.getRow()).map(Answer::text).toList());
      }
      return new Answer(
          adql,
          List.of(Tables.getColumnInfos(result)),
          rows,
          result.overflowed(),
          Duration.ofNanos(System.nanoTime() - start));
    }
  }

  private static String text(@Nullable Object cell) {
    if (Tables.isBlank(cell)) {
      return "";
    }
    return StringUtils.abbreviate(
        cell instanceof double[] numbers ? Arrays.toString(numbers) : String.valueOf(cell),
        LONGEST_CELL);
  }
}
