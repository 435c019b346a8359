package org.subdwarf.catalogs.results;

import java.util.Locale;
import java.util.stream.Collectors;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.model.classify.Rule;
import org.subdwarf.model.gaia.ParallaxQuality;
import org.subdwarf.model.gaia.Verdict;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.model.stamp.Status;

/** Says in words why a classified star is a candidate, or which step dropped it and by how much. */
public final class Why {
  /**
   * Subdwarfs lie near this M_G; it tells whether a parallax found a star too faint or too bright.
   */
  private static final double TYPICAL_ABS_G = 4.3;

  private Why() {}

  public static String of(StarRow row) {
    if (row.status() != Status.OK) {
      return "Not scored: " + of(new Failure(row.status(), row.text(Column.STATUS_REASON))) + ".";
    }
    if (row.is(Column.HIGH_CONFIDENCE)) {
      return "A high-confidence candidate: " + probability(row) + ".";
    }
    if (row.is(Column.CANDIDATE)) {
      return "A candidate: "
          + probability(row)
          + ". Not high-confidence, because "
          + doubt(row)
          + ".";
    }
    return "Not a candidate: " + dropped(row) + ".";
  }

  /** A clause, without a full stop. */
  public static String of(Failure failure) {
    String reason = failure.reason().replaceFirst("\\.$", "");
    return failure.status().meaning() + (reason.isEmpty() ? "" : " (" + reason + ")");
  }

  private static String probability(StarRow row) {
    return row.value(Column.P_SUBDWARF_GAIA) == null
        ? stated(row, Column.P_SUBDWARF)
            + " from images alone, with no parallax to rule out a white dwarf"
        : stated(row, Column.P_SUBDWARF_GAIA);
  }

  private static String doubt(StarRow row) {
    if (row.hasNovelty(Novelty.Kind.KNOWN_OTHER)) {
      return row.text(Column.NOVELTY_SOURCE) + " lists it as " + row.text(Column.KNOWN_TYPE);
    }
    if (!row.flags().isEmpty()) {
      return row.flags().stream().map(Flag::meaning).collect(Collectors.joining(", and "));
    }
    if (row.number(Column.P_SUBDWARF_GAIA) <= Rule.CONFIDENT) {
      return "with a parallax it must be above " + Rule.CONFIDENT;
    }
    if (Math.min(row.number(Column.P_HOT), row.number(Column.P_SD)) > Rule.CONFIDENT) {
      return "an uncertainty is over its limit";
    }
    return "both stages must be above "
        + Rule.CONFIDENT
        + ", and "
        + stated(row, Column.P_HOT)
        + " and "
        + stated(row, Column.P_SD);
  }

  private static String dropped(StarRow row) {
    if (row.number(Column.P_HOT) < Verdict.THRESHOLD) {
      return "stage 1 finds that it is not hot; " + shortfall(row, Column.P_HOT);
    }
    if (row.value(Column.P_SUBDWARF_GAIA) == null) {
      String rival =
          row.number(Column.P_WD) >= row.number(Column.P_O) ? "a white dwarf" : "an O star";
      return "stage 2 allows that it is "
          + rival
          + ", and there is no parallax to decide; "
          + shortfall(row, Column.P_SUBDWARF);
    }
    double absG = row.number(Column.ABS_G);
    String cause;
    if (row.text(Column.PARALLAX_QUALITY).equals(ParallaxQuality.WEAK.key())
        || Double.isNaN(absG)) {
      cause = "its images and its weak parallax together fit a subdwarf too poorly";
    } else if (Math.abs(absG - TYPICAL_ABS_G) < 1) {
      cause = "its parallax suits a subdwarf, but its images make that too unlikely";
    } else {
      cause =
          String.format(
              Locale.ROOT,
              "its parallax gives M_G = %.1f, %.1f mag %s than a typical subdwarf",
              absG,
              Math.abs(absG - TYPICAL_ABS_G),
              absG > TYPICAL_ABS_G ? "fainter" : "brighter");
    }
    return cause
        + "; "
        + stated(row, Column.P_SUBDWARF)
        + " and "
        + shortfall(row, Column.P_SUBDWARF_GAIA);
  }

  private static String shortfall(StarRow row, Column column) {
    double gap = Verdict.THRESHOLD - row.number(column);
    String howFar = row.number(column) < 0.001 ? "far" : String.format(Locale.ROOT, "%.3f", gap);
    return stated(row, column) + ", which is " + howFar + " short of " + Verdict.THRESHOLD;
  }

  private static String stated(StarRow row, Column column) {
    String value = Probabilities.text(row.number(column));
    return column.key() + " is " + value.replace(">", "over ").replace("<", "under ");
  }
}
