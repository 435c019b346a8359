package org.subdwarf.model.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;
import org.junit.jupiter.api.Test;

/** What the reference's gradient norms cannot show: directions, dropped branches and the head. */
class GradientTest {
  private static final int BATCH = 2;
  private static final Tensor LABELS = Tensor.of(new float[] {1, 0, 0, 0, 0, 1}, BATCH, 3);

  @Test
  void theBackbonesGradientPredictsItsLoss() {
    Architecture size = new Architecture(4, List.of(1, 1, 1, 2), List.of(1, 2, 2, 4));
    Tensor branches = Tensor.filled(1.1f, 2 * size.blocks(), BATCH);
    branches.values()[1] = 0;
    branches.values()[6] = 0;
    check(
        ops -> Swin.logits(ops, Swin.features(ops, size, BATCH, true), size, 3),
        Map.of(
            Swin.PIXELS,
            Reference.input(),
            Swin.BRANCHES,
            branches,
            SameDiffNetwork.LABELS,
            LABELS));
  }

  @Test
  void theHeadsGradientPredictsItsLoss() {
    BayesianHead head = new BayesianHead(10, 3, true);
    check(
        ops ->
            head.logits(
                ops,
                BATCH,
                layer -> ops.constant(Reference.weight("input", 1, BATCH, head.width(layer))),
                ops.constant(Reference.weight("input", BATCH, head.width(1)))),
        Map.of(
            BayesianHead.FEATURES,
            Reference.weight("input", BATCH, 10),
            SameDiffNetwork.LABELS,
            LABELS));
  }

  @Test
  void theVectorisedFunctionsAgreeWithScalarOnes() {
    float[] x = new float[2001];
    for (int i = 0; i < x.length; i++) {
      x[i] = (i - 1000) / 100f;
    }
    float[] erf = x.clone();
    float[] exp = x.clone();
    JavaKernels.erf(erf);
    JavaKernels.exp(exp);
    for (int i = 0; i < x.length; i++) {
      assertThat((double) erf[i]).isCloseTo(Erf.erf(x[i]), within(1e-6));
      assertThat(exp[i] / Math.exp(x[i])).isCloseTo(1, within(1e-5));
    }
  }

  /** Steps each tensor along its gradient, and compares the loss's change with the prediction. */
  private static void check(Definition logits, Map<String, Tensor> inputs) {
    try (var network = new SameDiffNetwork(Reference::weight, logits)) {
      network
          .gradient(inputs)
          .byWeight()
          .forEach((name, gradient) -> {
            double norm =
                Math.sqrt(
                    IntStream.range(0, gradient.length)
                        .mapToDouble(i -> gradient[i] * gradient[i])
                        .sum());
            double step = Math.min(0.1, 0.003 / norm);
            float[] values = network.weights().get(name).values();
            float[] original = values.clone();
            double slope = 0;
            for (int sign : new int[] {1, -1, 0}) {
              for (int i = 0; i < values.length; i++) {
                values[i] = (float) (original[i] + sign * step * gradient[i] / norm);
              }
              network.reload();
              slope += sign == 0 ? 0 : sign * network.gradient(inputs).loss() / (2 * step);
            }
            assertThat(slope).as(name).isCloseTo(norm, within(0.05 * norm + 1e-5));
          });
    }
  }
}
