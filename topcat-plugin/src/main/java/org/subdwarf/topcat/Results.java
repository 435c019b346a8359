package org.subdwarf.topcat;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import uk.ac.starlink.table.ColumnData;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.Tables;
import uk.ac.starlink.topcat.BitsRowSubset;
import uk.ac.starlink.topcat.RowSubset;
import uk.ac.starlink.topcat.TopcatModel;

/**
 * The columns and subsets that the plugin has added to one table. It knows them as objects, not by
 * name, so that it never touches the user's own. Change it on Swing's thread only.
 */
final class Results {
  private static final String PREFIX = "subdwarf_";

  private final Map<Long, Answer.Star> stars = new ConcurrentHashMap<>();
  private final Set<String> columns = new HashSet<>();
  private final Map<String, RowSubset> subsets = new HashMap<>();

  Answer.@Nullable Star star(long row) {
    return stars.get(row);
  }

  /** Fills or replaces the answer's rows, and leaves the others as they were. */
  void add(Answer answer, TopcatModel table) {
    stars.putAll(answer.stars);
    for (ColumnInfo column : answer.columns) {
      if (columns.add(column.getName())) {
        ColumnInfo info = new ColumnInfo(column);
        info.setName(
            unused(
                column.getName(),
                Stream.of(Tables.getColumnInfos(table.getDataModel())).map(ColumnInfo::getName)));
        info.setNullable(true);
        info.setElementSize(-1);
        table.appendColumn(new ResultColumn(info, column.getName()));
      }
    }
    updateSubset(table, "candidate", "candidates");
    updateSubset(table, "high_confidence", "high_confidence_candidates");
    table.getViewModel().fireTableDataChanged();
  }

  private void updateSubset(TopcatModel table, String column, String name) {
    BitSet rows = new BitSet();
    stars.forEach((row, star) -> rows.set(Math.toIntExact(row), star.is(column)));
    RowSubset old = subsets.get(column);
    // TOPCAT replaces a subset of the same name, and keeps its place in plots.
    RowSubset subset =
        new BitsRowSubset(
            old != null && table.getSubsets().contains(old)
                ? old.getName()
                : unused(name, table.getSubsets().stream().map(RowSubset::getName)),
            rows);
    boolean wasCurrent = table.getSelectedSubset().equals(old);
    subsets.put(column, subset);
    table.addSubset(subset);
    table.updateSubsetCount(subset, rows.cardinality());
    if (wasCurrent) {
      table.applySubset(subset);
    }
  }

  private static String unused(String wanted, Stream<String> names) {
    Set<String> taken =
        names.map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
    String name = wanted;
    for (int n = 1; taken.contains(name); n++) {
      name = PREFIX + wanted + (n == 1 ? "" : "_" + n);
    }
    return name;
  }

  private final class ResultColumn extends ColumnData {
    private final String key;

    ResultColumn(ColumnInfo info, String key) {
      super(info);
      this.key = key;
    }

    @Override
    public @Nullable Object readValue(long row) {
      Answer.Star star = stars.get(row);
      return star == null ? null : star.cells.get(key);
    }
  }
}
