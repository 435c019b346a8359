package org.subdwarf.model.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both engines against outputs of the authors' layers. */
class ReferenceTest {
  private static final int BATCH = Reference.BATCH;

  @ParameterizedTest
  @ValueSource(strings = {"small", "paper_stage1", "paper_stage2"})
  void onnxRuntimeGivesTheFeaturesAndLogits(String name) {
    Reference reference = Reference.of(name);
    try (var network =
        new OnnxNetwork(Reference::weight, false, ops -> featuresAndLogits(ops, reference))) {
      assertFeaturesAndLogits(network.run(Reference.rows(Reference.input())), reference);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"small", "paper_stage1", "paper_stage2"})
  void sameDiffGivesTheFeaturesAndLogits(String name) {
    Reference reference = Reference.of(name);
    Map<String, Tensor> weights = new HashMap<>();
    Tensor output =
        SameDiffNetwork.output(
            (key, shape) -> weights.computeIfAbsent(key, unused -> Reference.weight(key, shape)),
            ops -> featuresAndLogits(ops, reference),
            Map.of(Swin.PIXELS, Reference.input()));
    assertFeaturesAndLogits(Reference.rows(output), reference);
    assertThat(weights.values().stream().mapToLong(w -> w.values().length).sum())
        .isEqualTo(reference.json().get("parameters").asLong());
    assertThat(Architecture.of(weights)).isEqualTo(reference.architecture());
  }

  @Test
  void thePresetsAreThePapersNetworks() {
    assertThat(Architecture.PAPER_STAGE1).isEqualTo(Reference.of("paper_stage1").architecture());
    assertThat(Architecture.PAPER_STAGE2).isEqualTo(Reference.of("paper_stage2").architecture());
  }

  @Test
  void sameDiffGivesTheLossAndEveryGradient() {
    Reference small = Reference.of("small");
    Architecture size = small.architecture();
    var network =
        new SameDiffNetwork(
            Reference::weight,
            ops -> Swin.logits(ops, Swin.features(ops, size, BATCH, true), size, small.classes()));
    Tensor labels = Tensor.zeros(BATCH, small.classes());
    for (int star = 0; star < BATCH; star++) {
      labels.values()[star * small.classes() + small.integers("labels").get(star)] = 1;
    }
    Map<String, Tensor> inputs =
        Map.of(
            Swin.PIXELS, Reference.input(),
            Swin.BRANCHES, Tensor.filled(1, 2 * size.blocks(), BATCH),
            SameDiffNetwork.LABELS, labels);
    // The second run reuses the first one's memory.
    for (int run = 0; run < 2; run++) {
      var gradient = network.gradient(inputs);
      assertThat(gradient.loss())
          .isCloseTo(small.json().get("mean_cross_entropy").asDouble(), within(1e-4));
      var norms = small.json().get("gradient_l2_norms");
      assertThat(gradient.byWeight().keySet()).hasSameElementsAs(norms.propertyNames());
      gradient
          .byWeight()
          .forEach((name, g) ->
              assertThat(
                      Math.sqrt(IntStream.range(0, g.length).mapToDouble(i -> g[i] * g[i]).sum()))
                  .as(name)
                  .isCloseTo(norms.get(name).asDouble(), withinPercentage(0.1)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"SameDiff", "ONNX Runtime"})
  void theBayesianHeadGivesTheLogitsAndTheirSpread(String engine) {
    Reference small = Reference.of("small");
    BayesianHead head = new BayesianHead(small.architecture().features(), small.classes(), false);
    Tensor features = small.matrix("/features");
    List<float[]> quiet =
        runHead(
            engine,
            features,
            ops -> head.logits(ops, BATCH, layer -> silence(ops, head.width(layer)), null));
    int passes = 20_000;
    List<float[]> sampled = runHead(engine, features, ops -> head.logits(ops, BATCH, passes, 1));
    for (int star = 0; star < BATCH; star++) {
      assertThat(quiet.get(star))
          .containsExactly(row(small, "/bayesian_head/logits_without_noise", star), within(1e-4f));
      for (int c = 0; c < head.classes(); c++) {
        SummaryStatistics logit = new SummaryStatistics();
        for (int pass = 0; pass < passes; pass++) {
          logit.addValue(sampled.get(star)[pass * head.classes() + c]);
        }
        assertThat(logit.getMean())
            .isCloseTo(row(small, "/bayesian_head/sampled_logit_mean", star)[c], within(0.03));
        assertThat(logit.getStandardDeviation())
            .isCloseTo(row(small, "/bayesian_head/sampled_logit_std", star)[c], within(0.03));
      }
    }
  }

  private static Value silence(Ops ops, int width) {
    return ops.constant(Tensor.zeros(1, 1, width));
  }

  private static List<float[]> runHead(String engine, Tensor features, Definition head) {
    if (!engine.equals("SameDiff")) {
      try (var network = new OnnxNetwork(Reference::weight, false, head)) {
        return network.run(Reference.rows(features));
      }
    }
    return Reference.rows(
        SameDiffNetwork.output(
            Reference::weight,
            ops -> byStar(ops, head.build(ops)),
            Map.of(BayesianHead.FEATURES, features)));
  }

  private static Value byStar(Ops ops, Value logits) {
    return ops.reshape(ops.transpose(ops.reshape(logits, -1, BATCH, 3), 1, 0, 2), BATCH, -1);
  }

  /** Both side by side, so that a network of 195 million weights is built once. */
  private static Value featuresAndLogits(Ops ops, Reference reference) {
    Architecture size = reference.architecture();
    int width = size.features() + reference.classes();
    Value features = Swin.features(ops, size, BATCH, false);
    Value logits = Swin.logits(ops, features, size, reference.classes());
    return ops.add(
        ops.matmul(features, ops.constant(placing(size.features(), 0, width))),
        ops.matmul(logits, ops.constant(placing(reference.classes(), size.features(), width))));
  }

  private static Tensor placing(int count, int at, int width) {
    Tensor matrix = Tensor.zeros(count, width);
    for (int i = 0; i < count; i++) {
      matrix.values()[i * width + at + i] = 1;
    }
    return matrix;
  }

  private static void assertFeaturesAndLogits(List<float[]> outputs, Reference reference) {
    int split = reference.architecture().features();
    for (int star = 0; star < BATCH; star++) {
      float[] output = outputs.get(star);
      assertThat(Arrays.copyOf(output, split))
          .containsExactly(row(reference, "/features", star), within(1e-4f));
      assertThat(Arrays.copyOfRange(output, split, output.length))
          .containsExactly(row(reference, "/logits", star), within(1e-4f));
    }
  }

  private static float[] row(Reference reference, String pointer, int star) {
    return Reference.rows(reference.matrix(pointer)).get(star);
  }
}
