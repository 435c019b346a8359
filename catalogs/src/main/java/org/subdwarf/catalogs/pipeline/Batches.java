package org.subdwarf.catalogs.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.star.Target;

/** Orders targets so that each field's frames are read once, in portions of bounded size. */
public final class Batches {
  /** Bounds the stamps in memory, at 46 kB each. */
  static final int MAX_STARS = 1000;

  /** Bounds the time between results, as a field is 17 MB to fetch. */
  private static final int MAX_FIELDS = 16;

  private Batches() {}

  /** Splits the wanted rows into batches. A field is divided only if it alone overfills one. */
  public static List<List<Integer>> of(List<Target> targets, IntPredicate wanted) {
    List<Integer> withoutField = new ArrayList<>();
    Map<Field, List<Integer>> byField = new TreeMap<>();
    for (int row = 0; row < targets.size(); row++) {
      if (wanted.test(row)) {
        Target target = targets.get(row);
        Field field = target.failure() == null ? target.frames() : null;
        (field == null ? withoutField : byField.computeIfAbsent(field, f -> new ArrayList<>()))
            .add(row);
      }
    }
    List<List<Integer>> groups = new ArrayList<>();
    byField.values().forEach(rows -> groups.addAll(split(rows, MAX_STARS)));
    List<List<Integer>> batches = new ArrayList<>(split(withoutField, MAX_STARS));
    batches.addAll(merge(groups, MAX_FIELDS));
    return batches;
  }

  /** Joins neighbouring groups, at most so many, while they stay within {@link #MAX_STARS}. */
  static List<List<Integer>> merge(List<List<Integer>> groups, int maxGroups) {
    List<List<Integer>> merged = new ArrayList<>();
    int joined = 0;
    for (List<Integer> group : groups) {
      if (merged.isEmpty()
          || joined == maxGroups
          || merged.getLast().size() + group.size() > MAX_STARS) {
        merged.add(new ArrayList<>());
        joined = 0;
      }
      merged.getLast().addAll(group);
      joined++;
    }
    return merged;
  }

  public static <T> List<List<T>> split(List<T> items, int size) {
    List<List<T>> parts = new ArrayList<>();
    for (int from = 0; from < items.size(); from += size) {
      parts.add(items.subList(from, Math.min(items.size(), from + size)));
    }
    return parts;
  }
}
