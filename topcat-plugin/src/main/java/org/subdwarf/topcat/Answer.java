package org.subdwarf.topcat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.DescribedValue;
import uk.ac.starlink.table.RowStore;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.StoragePolicy;
import uk.ac.starlink.table.Tables;
import uk.ac.starlink.votable.VOTableBuilder;

/** What the classifier says of each row of a request. */
final class Answer {
  /** The columns that the classifier added. */
  final List<ColumnInfo> columns;

  /** By their row in the user's table. */
  final Map<Long, Star> stars = new LinkedHashMap<>();

  /** One row's results. */
  static final class Star {
    /** By column name; a missing value is left out. */
    final Map<String, Object> cells = new HashMap<>();

    /** Null if the classifier shows no stamps. */
    final @Nullable String stampsUrl;

    Star(@Nullable String stampsUrl) {
      this.stampsUrl = stampsUrl;
    }

    boolean is(String column) {
      return Boolean.TRUE.equals(cells.get(column));
    }
  }

  /** Reads a VOTable, which must hold the request's rows in order. */
  Answer(Request request, InputStream voTable) throws IOException {
    RowStore store = StoragePolicy.PREFER_MEMORY.makeRowStore();
    new VOTableBuilder().streamStarTable(voTable, store, null);
    StarTable table = store.getStarTable();
    int sent = request.table.getColumnCount();
    if (table.getRowCount() != request.table.getRowCount() || table.getColumnCount() <= sent) {
      throw mismatch();
    }
    columns = Arrays.asList(Tables.getColumnInfos(table)).subList(sent, table.getColumnCount());
    DescribedValue stamps = table.getParameterByName("subdwarf_stamps");
    for (long i = 0; i < table.getRowCount(); i++) {
      Object[] cells = table.getRow(i);
      if (!request.table.getCell(i, 0).equals(cells[0])) {
        throw mismatch();
      }
      Star star = new Star(stamps == null ? null : stamps.getValue().toString() + i + ".png");
      for (int column = 0; column < columns.size(); column++) {
        if (!Tables.isBlank(cells[sent + column])) {
          star.cells.put(columns.get(column).getName(), cells[sent + column]);
        }
      }
      stars.put((Long) cells[0], star);
    }
  }

  /** The outcome in a few sentences. */
  String summary() {
    Map<Object, Long> unscored =
        stars.values().stream()
            .map(star -> star.cells.getOrDefault("status", "ok"))
            .filter(status -> !status.equals("ok"))
            .collect(Collectors.groupingBy(status -> status, TreeMap::new, Collectors.counting()));
    return "Rows: "
        + stars.size()
        + ". Candidates: "
        + count("candidate")
        + ". High-confidence: "
        + count("high_confidence")
        + "."
        + (unscored.isEmpty()
            ? ""
            : unscored.entrySet().stream()
                .map(entry -> entry.getValue() + " " + entry.getKey())
                .collect(Collectors.joining(", ", " Without a score: ", ".")))
        + (unscored.containsKey("unavailable") ? " Classify again to retry the unavailable." : "")
        + (count("simulated") > 0 ? " This classifier looks at a simulated sky." : "");
  }

  private long count(String column) {
    return stars.values().stream().filter(star -> star.is(column)).count();
  }

  private static IOException mismatch() {
    return new IOException("The classifier's reply does not have the rows that were sent.");
  }
}
