package org.subdwarf.model.evaluate;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.evaluate.Evaluation.Breakdown;
import org.subdwarf.model.evaluate.Evaluation.Row;
import org.subdwarf.model.stamp.Band;

/** The tables of precision, recall and F1. */
final class Breakdowns {
  private static final String END_TO_END = "Subdwarfs, end to end, from images alone. ";

  private static final Breakdown NONE = new Breakdown("", "", List.of());

  private Breakdowns() {}

  /** The dusty outcomes are those that the table of reddening is made from. */
  static List<Breakdown> of(Outcomes all, Outcomes dusty, Optional<Forest> forest) {
    return Stream.of(
            stages(all),
            forest.map(trained -> baselines(all, trained)).orElse(NONE),
            withParallax(all.where(o -> o.astrometry().hasParallax())),
            new Breakdown(
                "By magnitude",
                END_TO_END
                    + "Brightness hints at the label, so the faint rows are the harder test.",
                binned(all, "g", o -> o.photometry().asinhMagnitude(Band.G), 16, 17, 18, 19)),
            new Breakdown(
                "By colour",
                END_TO_END + "Red subdwarfs are reddened or have a cool companion.",
                binned(
                    all, "g−r", o -> o.photometry().colour(Band.G, Band.R), -0.4, -0.3, -0.2, 0)),
            new Breakdown(
                "By reddening",
                END_TO_END
                    + "Rendered stars are scored again behind added dust, which dims them too.",
                binned(dusty, "E(B−V)", Outcome::ebv, 0.1, 0.2, 0.3, 0.4, 0.5)))
        .filter(table -> table.rows().stream().anyMatch(row -> row.stars() > 0))
        .toList();
  }

  static Row stage1(Outcomes all) {
    return all.performance("Stage 1: hot", o -> o.label().hot(), o -> o.predicted().hot());
  }

  static Row stage2(Outcomes all, StarClass kind) {
    return all.where(o -> o.label().hot())
        .performance("Stage 2: " + kind.key(), o -> o.label() == kind, o -> o.stage2() == kind);
  }

  static Row endToEnd(String name, Outcomes all) {
    return all.performance(name, Outcome::isSubdwarf, Outcome::calledSubdwarf);
  }

  private static Breakdown stages(Outcomes all) {
    return new Breakdown(
        "Stages",
        "Stage 2 is scored on the truly hot stars. A stamp without a score counts as a miss.",
        List.of(
            stage1(all),
            stage2(all, StarClass.HOT_SUBDWARF),
            stage2(all, StarClass.O_STAR),
            stage2(all, StarClass.WHITE_DWARF),
            endToEnd("End to end: hot_subdwarf", all)));
  }

  private static Breakdown baselines(Outcomes all, Forest forest) {
    Map<Outcome, StarClass> votes = new IdentityHashMap<>();
    all.all().forEach(outcome -> votes.put(outcome, forest.classify(outcome)));
    return new Breakdown(
        "Against magnitudes alone",
        "The forest sees only the five magnitudes measured on each stamp. Where its interval"
            + " overlaps the model's, the pixels have added nothing that can be shown.",
        List.of(
            all.performance("Model: hot", o -> o.label().hot(), o -> o.predicted().hot()),
            all.performance(
                "Random forest: hot", o -> o.label().hot(), o -> votes.get(o) != StarClass.OTHER),
            endToEnd("Model: hot_subdwarf", all),
            all.performance(
                "Random forest: hot_subdwarf",
                Outcome::isSubdwarf,
                o -> votes.get(o) == StarClass.HOT_SUBDWARF)));
  }

  private static Breakdown withParallax(Outcomes some) {
    return new Breakdown(
        "Against a plain cut",
        "Subdwarfs among the stars that have a parallax. The cut is u−g < 0.6, g−r < 0.1 and"
            + " −1 < M_G < 7. Every method does well if those stars are only subdwarfs and white"
            + " dwarfs.",
        List.of(
            endToEnd("Model, images alone", some),
            some.performance("Model with Gaia", Outcome::isSubdwarf, o -> o.verdict().candidate()),
            some.performance("Cut in colour and M_G", Outcome::isSubdwarf, Breakdowns::passesCut)));
  }

  private static boolean passesCut(Outcome o) {
    double absG = o.astrometry().absoluteG();
    return o.photometry().colour(Band.U, Band.G) < 0.6
        && o.photometry().colour(Band.G, Band.R) < 0.1
        && absG > -1
        && absG < 7;
  }

  private static List<Row> binned(
      Outcomes all, String name, ToDoubleFunction<Outcome> value, double... edges) {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i <= edges.length; i++) {
      double from = i == 0 ? Double.NEGATIVE_INFINITY : edges[i - 1];
      double to = i == edges.length ? Double.POSITIVE_INFINITY : edges[i];
      String range =
          i == edges.length
              ? name + " ≥ " + from
              : (i == 0 ? "" : from + " ≤ ") + name + " < " + to;
      rows.add(
          endToEnd(
              range.replace('-', '−'),
              all.where(o -> value.applyAsDouble(o) >= from && value.applyAsDouble(o) < to)));
    }
    return rows;
  }
}
