package org.subdwarf.model.train;

import java.util.Map;
import java.util.SplittableRandom;
import org.subdwarf.model.network.Parameters;
import org.subdwarf.model.network.Tensor;

/** How a backbone's matrices start (section 3.5). */
enum Initialiser {
  TRUNCATED_NORMAL,
  XAVIER;

  private static final double SIGMA = 0.02;
  private static final double BAYESIAN_SIGMA = 0.1;
  private static final double RHO_MEAN = -5;

  /** Takes weights from the map, and adds new ones to it where it has none. */
  Parameters filling(Map<String, Tensor> weights, long seed, Task task) {
    return (name, shape) -> {
      weights.computeIfAbsent(
          name, unused -> draw(name, shape, Seeds.random(seed, name, task.ordinal())));
      return Parameters.of(weights).get(name, shape);
    };
  }

  private Tensor draw(String name, int[] shape, SplittableRandom random) {
    boolean bayesian = name.endsWith("_mu") || name.endsWith("_rho");
    if (shape.length == 1 && !bayesian) {
      return Tensor.filled(name.endsWith(".weight") ? 1 : 0, shape);
    }
    Tensor tensor = Tensor.zeros(shape);
    float[] values = tensor.values();
    double mean = name.endsWith("_rho") ? RHO_MEAN : 0;
    double bound = Math.sqrt(6.0 / (shape[0] + values.length / shape[0]));
    boolean uniform = this == XAVIER && name.endsWith(".weight");
    for (int i = 0; i < values.length; i++) {
      if (bayesian) {
        values[i] = (float) random.nextGaussian(mean, BAYESIAN_SIGMA);
      } else {
        values[i] = (float) (uniform ? random.nextDouble(-bound, bound) : truncated(random));
      }
    }
    return tensor;
  }

  private static double truncated(SplittableRandom random) {
    double draw;
    do {
      draw = random.nextGaussian();
    } while (Math.abs(draw) > 2);
    return SIGMA * draw;
  }
}
