package org.subdwarf.model.evaluate;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.subdwarf.model.evaluate.Evaluation.Estimate;
import org.subdwarf.model.evaluate.Evaluation.Plot;
import org.subdwarf.model.evaluate.Evaluation.Series;

/** Whether {@code p_subdwarf} means what it says, over the stamps that have a score. */
final class Calibration {
  private static final int BINS = 10;
  private static final int RESAMPLES = 200;

  /** For each bin: the stamps, the sum of their probabilities, and the subdwarfs among them. */
  private record Bins(double[] stamps, double[] expected, double[] found) {
    static Bins of(List<Outcome> outcomes, int[] weightOfStar) {
      var bins = new Bins(new double[BINS], new double[BINS], new double[BINS]);
      for (Outcome outcome : outcomes) {
        double p = outcome.score().orElseThrow().pSubdwarf();
        int bin = Math.min(BINS - 1, (int) (p * BINS));
        int weight = weightOfStar[outcome.star()];
        bins.stamps[bin] += weight;
        bins.expected[bin] += weight * p;
        bins.found[bin] += outcome.isSubdwarf() ? weight : 0;
      }
      return bins;
    }

    double error() {
      double gaps =
          IntStream.range(0, BINS).mapToDouble(b -> Math.abs(expected[b] - found[b])).sum();
      return Outcomes.rounded(gaps / Math.max(1, Arrays.stream(stamps).sum()));
    }

    double[] means(double[] sums) {
      return IntStream.range(0, BINS)
          .filter(b -> stamps[b] > 0)
          .mapToDouble(b -> Outcomes.rounded(sums[b] / stamps[b]))
          .toArray();
    }
  }

  private final List<Outcome> scored;
  private final int stars;
  private final Bins bins;

  /** At least one outcome must have a score. */
  Calibration(Outcomes outcomes) {
    scored = outcomes.where(outcome -> outcome.score().isPresent()).all();
    stars = 1 + scored.stream().mapToInt(Outcome::star).max().orElseThrow();
    bins = Bins.of(scored, IntStream.range(0, stars).map(star -> 1).toArray());
  }

  /** The expected calibration error, with an interval from resampling the stars. */
  Estimate error() {
    var random = new SplittableRandom(1);
    double[] errors = new double[RESAMPLES];
    for (int i = 0; i < RESAMPLES; i++) {
      int[] weights = new int[stars];
      random.ints(stars, 0, stars).forEach(star -> weights[star]++);
      errors[i] = Bins.of(scored, weights).error();
    }
    Arrays.sort(errors);
    // Resampling only adds to so small an error, so the interval is widened to hold the value.
    return new Estimate(
        bins.error(),
        Math.min(bins.error(), errors[RESAMPLES / 40]),
        Math.max(bins.error(), errors[RESAMPLES - 1 - RESAMPLES / 40]));
  }

  Plot reliability() {
    double[] ends = {0, 1};
    return new Plot(
        "Reliability of p_subdwarf",
        "Stamps in ten bins of probability. A calibrated model follows the diagonal.",
        "p_subdwarf",
        "Share that are subdwarfs",
        List.of(
            new Series("Model", bins.means(bins.expected), bins.means(bins.found)),
            new Series("Calibrated", ends, ends)));
  }
}
