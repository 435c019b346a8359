package org.subdwarf.model.classify;

import java.util.List;
import java.util.Map;
import org.subdwarf.model.network.BayesianHead;
import org.subdwarf.model.network.OnnxNetwork;
import org.subdwarf.model.network.Parameters;
import org.subdwarf.model.network.Tensor;

/** One stage's Bayesian head on ONNX Runtime, with its fixed draws. Safe for many threads. */
public final class Head implements AutoCloseable {
  /** T in Eq. 20. */
  public static final int PASSES = 50;

  private static final int CPU_BATCH = 4;

  private final OnnxNetwork network;
  private final Scaling scaling;
  private final int classes;

  public Head(Map<String, Tensor> weights, BayesianHead shape, long seed) {
    this(weights, shape, seed, false, CPU_BATCH);
  }

  Head(Map<String, Tensor> weights, BayesianHead shape, long seed, boolean cuda, int batch) {
    classes = shape.classes();
    scaling = Scaling.of(weights, shape.inputs());
    network =
        new OnnxNetwork(
            Parameters.of(weights), cuda, ops -> shape.logits(ops, batch, PASSES, seed));
  }

  /** Scores each of {@link Preprocessing#headInputs}. */
  public List<StageScore> score(List<float[]> inputs) {
    return network.run(inputs.stream().map(scaling::apply).toList()).stream()
        .map(logits -> StageScore.of(logits, classes))
        .toList();
  }

  @Override
  public void close() {
    network.close();
  }
}
