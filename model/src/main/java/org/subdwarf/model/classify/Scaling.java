package org.subdwarf.model.classify;

import java.util.Map;
import org.subdwarf.model.network.BayesianHead;
import org.subdwarf.model.network.Parameters;
import org.subdwarf.model.network.Tensor;

/** Standardises a head's input as (x − mean) × factor. */
public record Scaling(float[] mean, float[] factor) {
  private static final String MEAN = BayesianHead.PREFIX + "input_mean";
  private static final String FACTOR = BayesianHead.PREFIX + "input_factor";

  /** The scaling kept with a stage's weights. The authors' heads have none. */
  public static Scaling of(Map<String, Tensor> weights, int inputs) {
    if (!weights.containsKey(MEAN)) {
      return new Scaling(new float[inputs], Tensor.filled(1, inputs).values());
    }
    Parameters stored = Parameters.of(weights);
    return new Scaling(stored.get(MEAN, inputs).values(), stored.get(FACTOR, inputs).values());
  }

  public Map<String, Tensor> tensors() {
    return Map.of(MEAN, Tensor.of(mean, mean.length), FACTOR, Tensor.of(factor, factor.length));
  }

  public float[] apply(float[] input) {
    float[] scaled = new float[input.length];
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] = (input[i] - mean[i]) * factor[i];
    }
    return scaled;
  }
}
