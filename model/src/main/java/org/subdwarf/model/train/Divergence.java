package org.subdwarf.model.train;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.subdwarf.model.network.BayesianHead;
import org.subdwarf.model.network.Tensor;

/**
 * KL(posterior ‖ prior) of a Bayesian head (Eq. 8), in closed form.
 *
 * @param earlier a head being fine-tuned, whose posterior is now the prior, so that a few new stars
 *     do not erase it; if empty, the prior is the paper's
 */
record Divergence(Map<String, Tensor> earlier) {
  /** Returns the divergence, and adds its gradient times the factor to the gradients. */
  double addGradient(Map<String, Tensor> weights, Map<String, float[]> gradients, double factor) {
    double sum = 0;
    for (String muName : gradients.keySet().stream().filter(n -> n.endsWith("_mu")).toList()) {
      String rhoName = muName.replace("_mu", "_rho");
      float[] mu = requireNonNull(weights.get(muName)).values();
      float[] rho = requireNonNull(weights.get(rhoName)).values();
      float[] muGradient = requireNonNull(gradients.get(muName));
      float[] rhoGradient = requireNonNull(gradients.get(rhoName));
      Tensor earlierMu = earlier.get(muName);
      Tensor earlierRho = earlier.get(rhoName);
      for (int i = 0; i < mu.length; i++) {
        double priorSigma =
            earlierRho == null
                ? BayesianHead.PRIOR_SIGMA
                : Math.log1p(Math.exp(earlierRho.values()[i]));
        double shift = (mu[i] - (earlierMu == null ? 0 : earlierMu.values()[i])) / priorSigma;
        double exponential = Math.exp(rho[i]);
        double sigma = Math.log(1 + exponential);
        double ratio = sigma * sigma / (priorSigma * priorSigma);
        sum += (shift * shift + ratio - Math.log(ratio) - 1) / 2;
        muGradient[i] += (float) (factor * shift / priorSigma);
        rhoGradient[i] += (float) (factor * (ratio - 1) / sigma * exponential / (1 + exponential));
      }
    }
    return sum;
  }
}
