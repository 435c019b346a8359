package org.subdwarf.model.train;

import java.util.Map;
import java.util.Objects;
import org.subdwarf.model.network.BayesianHead;
import org.subdwarf.model.network.Tensor;

/** KL(posterior ‖ prior) of a Bayesian head (Eq. 8), in closed form. */
final class Divergence {
  private static final double PRIOR_VARIANCE = BayesianHead.PRIOR_SIGMA * BayesianHead.PRIOR_SIGMA;

  private Divergence() {}

  /** Returns the divergence, and adds its gradient times the factor to the gradients. */
  static double addGradient(
      Map<String, Tensor> weights, Map<String, float[]> gradients, double factor) {
    double sum = 0;
    for (var entry : gradients.entrySet()) {
      float[] values = Objects.requireNonNull(weights.get(entry.getKey())).values();
      float[] gradient = entry.getValue();
      boolean means = entry.getKey().endsWith("_mu");
      for (int i = 0; i < values.length; i++) {
        if (means) {
          sum += values[i] * values[i] / (2 * PRIOR_VARIANCE);
          gradient[i] += (float) (factor * values[i] / PRIOR_VARIANCE);
        } else {
          double exponential = Math.exp(values[i]);
          double sigma = Math.log(1 + exponential);
          double ratio = sigma * sigma / PRIOR_VARIANCE;
          sum += (ratio - Math.log(ratio) - 1) / 2;
          gradient[i] += (float) (factor * (ratio - 1) / sigma * exponential / (1 + exponential));
        }
      }
    }
    return sum;
  }
}
