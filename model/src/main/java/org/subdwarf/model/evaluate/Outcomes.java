package org.subdwarf.model.evaluate;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.evaluate.Evaluation.Estimate;
import org.subdwarf.model.evaluate.Evaluation.Row;

/**
 * Outcomes to count. The views of a star are not independent, so each interval is as wide as it
 * would be for one view of each.
 */
record Outcomes(List<Outcome> all, int views) {
  private static final double Z_95 = 1.96;

  /** Keeps the JSON short. */
  static double rounded(double value) {
    return Math.rint(value * 1e4) / 1e4;
  }

  Outcomes where(Predicate<Outcome> test) {
    return new Outcomes(all.stream().filter(test).toList(), views);
  }

  int count(Predicate<Outcome> test) {
    return (int) all.stream().filter(test).count();
  }

  /** The share that passes a test, with Wilson's interval; null if there are no outcomes. */
  @Nullable Estimate share(Predicate<Outcome> test) {
    return all.isEmpty() ? null : wilson(count(test), all.size(), share -> share);
  }

  Row performance(String name, Predicate<Outcome> truth, Predicate<Outcome> called) {
    int either = count(truth.or(called));
    return new Row(
        name,
        Math.ceilDiv(all.size(), views),
        Math.ceilDiv(count(truth), views),
        where(called).share(truth),
        where(truth).share(called),
        // F1 is 2J / (1 + J), where the Jaccard index J is a binomial share.
        either == 0 ? null : wilson(count(truth.and(called)), either, j -> 2 * j / (1 + j)));
  }

  private Estimate wilson(int passed, int total, DoubleUnaryOperator scale) {
    double p = (double) passed / total;
    double k = Z_95 * Z_95 * views / total;
    double middle = (p + k / 2) / (1 + k);
    double half = Math.sqrt(k * p * (1 - p) + k * k / 4) / (1 + k);
    return new Estimate(
        rounded(scale.applyAsDouble(p)),
        rounded(scale.applyAsDouble(Math.max(0, middle - half))),
        rounded(scale.applyAsDouble(middle + half)));
  }
}
