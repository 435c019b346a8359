package org.subdwarf.catalogs.browse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.subdwarf.catalogs.vetting.Review;
import org.subdwarf.catalogs.vetting.Reviews;
import org.subdwarf.vo.adql.Names;

/** Turns a filter into ADQL. */
final class Conditions {
  private Conditions() {}

  /**
   * All must hold. Without a run they keep to the published ones; a named run is the caller's to
   * check.
   */
  static List<String> of(Filter filter, Reviews reviews) {
    List<String> conditions = new ArrayList<>();
    if (!filter.get(Filter.RUN).isEmpty()) {
      conditions.add("run_id = " + Names.literal(filter.get(Filter.RUN)));
    } else if (filter.showsAll()) {
      conditions.add("run_id IN (SELECT run_id FROM subdwarf.runs)");
    }
    if (filter.get(Filter.SHOW).equals("high")) {
      conditions.add("high_confidence");
    } else if (!filter.oneRowPerStar() && !filter.showsAll()) {
      conditions.add("candidate");
    }
    for (Quantity quantity : Quantity.values()) {
      if (!filter.range(quantity).unbounded()) {
        conditions.add(within(quantity.adql(), filter.range(quantity)));
      }
    }
    if (!filter.list(Filter.NOVELTY).isEmpty()) {
      conditions.add(among("novelty", filter.list(Filter.NOVELTY)));
    }
    if (!filter.list(Filter.FLAGS).isEmpty()) {
      conditions.add(anyOf(filter.list(Filter.FLAGS).stream().map(Conditions::flagged).toList()));
    }
    if (!filter.list(Filter.VETTING).isEmpty()) {
      vetted(filter.list(Filter.VETTING), reviews).ifPresent(conditions::add);
    }
    return conditions;
  }

  static String among(String column, Collection<String> values) {
    return values.isEmpty()
        ? "1 = 0"
        : values.stream()
            .map(Names::literal)
            .collect(Collectors.joining(", ", column + " IN (", ")"));
  }

  /** A range whose ends are the wrong way round wraps, as right ascension does. */
  private static String within(String value, Range range) {
    String from = value + " >= " + Range.number(range.low());
    String to = value + " <= " + Range.number(range.high());
    if (Double.isInfinite(range.low())) {
      return to;
    }
    if (Double.isInfinite(range.high())) {
      return from;
    }
    return range.low() > range.high()
        ? anyOf(List.of(from, to))
        : value + " BETWEEN " + Range.number(range.low()) + " AND " + Range.number(range.high());
  }

  private static String flagged(String word) {
    return switch (word) {
      case "none" -> "flags IS NULL";
      case "any" -> "flags IS NOT NULL";
      default -> "flags LIKE '%" + word + "%'";
    };
  }

  /** Vetting is not in TAP, so the stars are named. */
  private static Optional<String> vetted(List<String> wanted, Reviews reviews) {
    if (!wanted.contains(Review.UNVETTED.key())) {
      return Optional.of(among("id", reviews.stars(d -> wanted.contains(d.review().key()))));
    }
    List<String> hidden = reviews.stars(d -> !wanted.contains(d.review().key()));
    return hidden.isEmpty()
        ? Optional.empty()
        : Optional.of("(id IS NULL OR NOT " + among("id", hidden) + ")");
  }

  private static String anyOf(List<String> conditions) {
    return conditions.size() == 1
        ? conditions.getFirst()
        : "(" + String.join(" OR ", conditions) + ")";
  }
}
