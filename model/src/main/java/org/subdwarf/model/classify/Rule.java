package org.subdwarf.model.classify;

import java.util.List;
import java.util.Objects;

/**
 * The paper's rule for high confidence (section 5.3), with its percentiles fixed on validation data
 * so that a star's verdict does not depend on the others in its list.
 */
public record Rule(Uncertainties stage1Limits, Uncertainties stage2Limits) {
  /** The probability that each stage must pass, and that a parallax must not undo. */
  public static final double CONFIDENT = 0.95;

  private static final double PERCENTILE = 0.95;

  /** No uncertainty lies within these limits, so no star meets it. */
  public static final Rule UNSET = fit(List.of());

  /** Takes the percentiles over those of the scores that call their star a subdwarf. */
  public static Rule fit(List<Score> validation) {
    List<Score> candidates =
        validation.stream().filter(s -> s.predictedClass() == StarClass.HOT_SUBDWARF).toList();
    return new Rule(
        limits(candidates.stream().map(Score::stage1).toList()),
        limits(candidates.stream().map(s -> Objects.requireNonNull(s.stage2())).toList()));
  }

  boolean isMetBy(StageScore stage1, StageScore stage2) {
    return stage1.probabilities()[0] > CONFIDENT
        && stage2.probabilities()[0] > CONFIDENT
        && stage1.uncertainties().within(stage1Limits)
        && stage2.uncertainties().within(stage2Limits);
  }

  private static Uncertainties limits(List<StageScore> scores) {
    return new Uncertainties(
        percentile(scores, Uncertainties::aleatoricSoftmax),
        percentile(scores, Uncertainties::epistemicSoftmax),
        percentile(scores, Uncertainties::aleatoricSoftplus),
        percentile(scores, Uncertainties::epistemicSoftplus));
  }

  private static double percentile(
      List<StageScore> scores, java.util.function.ToDoubleFunction<Uncertainties> kind) {
    double[] sorted =
        scores.stream().map(StageScore::uncertainties).mapToDouble(kind).sorted().toArray();
    return sorted.length == 0 ? -1 : sorted[(int) Math.ceil(PERCENTILE * sorted.length) - 1];
  }
}
