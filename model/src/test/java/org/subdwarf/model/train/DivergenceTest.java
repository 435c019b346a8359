package org.subdwarf.model.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.subdwarf.model.network.Reference;
import org.subdwarf.model.network.Tensor;

class DivergenceTest {
  private static final Divergence FROM_PRIOR = new Divergence(Map.of());

  @Test
  void itMatchesTheReference() {
    var head = Reference.of("small").json().get("bayesian_head");
    Map<String, Tensor> weights = new HashMap<>();
    for (var tensor : head.get("tensors").properties()) {
      int[] shape = tensor.getValue().valueStream().mapToInt(n -> n.asInt()).toArray();
      weights.put(tensor.getKey(), Reference.weight(tensor.getKey(), shape));
    }
    assertThat(FROM_PRIOR.addGradient(weights, zeros(weights), 1))
        .isCloseTo(head.get("kl_posterior_to_prior").asDouble(), withinPercentage(1e-4));
  }

  @Test
  void itsGradientIsItsSlope() {
    for (Divergence divergence : List.of(FROM_PRIOR, new Divergence(weight(-0.1f, -2)))) {
      Map<String, float[]> gradients = zeros(weight(0, 0));
      divergence.addGradient(weight(0.25f, -4), gradients, 0.5);
      float h = 1f / 256;
      double byMu = value(divergence, 0.25f + h, -4) - value(divergence, 0.25f - h, -4);
      double byRho = value(divergence, 0.25f, -4 + h) - value(divergence, 0.25f, -4 - h);
      assertThat(gradients.get("W_mu")[0]).isCloseTo((float) (byMu / h / 4), within(1e-4f));
      assertThat(gradients.get("W_rho")[0]).isCloseTo((float) (byRho / h / 4), within(1e-4f));
    }
  }

  @Test
  void aHeadDoesNotDivergeFromItself() {
    assertThat(value(new Divergence(weight(0.3f, -3)), 0.3f, -3)).isCloseTo(0, within(1e-12));
  }

  private static double value(Divergence divergence, float mu, float rho) {
    return divergence.addGradient(weight(mu, rho), zeros(weight(0, 0)), 1);
  }

  private static Map<String, Tensor> weight(float mu, float rho) {
    return Map.of("W_mu", Tensor.filled(mu, 1), "W_rho", Tensor.filled(rho, 1));
  }

  private static Map<String, float[]> zeros(Map<String, Tensor> weights) {
    Map<String, float[]> zeros = new HashMap<>();
    weights.forEach((name, tensor) -> zeros.put(name, new float[tensor.values().length]));
    return zeros;
  }
}
