package org.subdwarf.model.evaluate;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.evaluate.Evaluation.Confusion;

/** The confusion matrices. */
final class Confusions {
  private Confusions() {}

  static List<Confusion> of(Outcomes all) {
    List<String> heat = List.of("hot", "not hot");
    List<String> classes = Arrays.stream(StarClass.values()).map(StarClass::key).toList();
    List<String> hotClasses = classes.subList(0, StarClass.OTHER.ordinal());
    List<String> subtypes = all.all().stream().map(Outcome::subtype).distinct().sorted().toList();
    return List.of(
        matrix("Stage 1", all, heat, o -> heat(o.label()), heat, o -> heat(o.predicted())),
        matrix("Stage 2", all, hotClasses, o -> o.label().key(), classes, o -> o.stage2().key()),
        matrix("End to end", all, subtypes, Outcome::subtype, classes, o -> o.predicted().key()));
  }

  private static String heat(StarClass kind) {
    return kind.hot() ? "hot" : "not hot";
  }

  private static Confusion matrix(
      String title,
      Outcomes all,
      List<String> truths,
      Function<Outcome, String> truth,
      List<String> verdicts,
      Function<Outcome, String> verdict) {
    int[][] counts = new int[truths.size()][verdicts.size()];
    for (Outcome outcome : all.all()) {
      int row = truths.indexOf(truth.apply(outcome));
      if (row >= 0) {
        counts[row][verdicts.indexOf(verdict.apply(outcome))]++;
      }
    }
    return new Confusion(title, truths, verdicts, counts);
  }
}
