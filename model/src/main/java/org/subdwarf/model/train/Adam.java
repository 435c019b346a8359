package org.subdwarf.model.train;

import java.util.Map;
import java.util.Objects;
import org.subdwarf.model.network.Tensor;

/**
 * The Adam optimiser (Kingma and Ba 2015), on plain arrays that every thread's graph reloads.
 *
 * @param first the running mean of each weight's gradient, by name
 * @param second the running mean of its square
 */
record Adam(Map<String, Tensor> first, Map<String, Tensor> second) {
  private static final float BETA1 = 0.9f;
  private static final float BETA2 = 0.999f;
  private static final float EPSILON = 1e-8f;

  /** Changes the weights in place. Steps are numbered from 1. */
  void step(Map<String, Tensor> weights, Map<String, float[]> gradients, double rate, long number) {
    gradients.forEach((name, gradient) ->
        step(name, Objects.requireNonNull(weights.get(name)), gradient, rate, number));
  }

  private void step(String name, Tensor weight, float[] gradient, double rate, long number) {
    float[] values = weight.values();
    float[] m = first.computeIfAbsent(name, unused -> Tensor.zeros(weight.shape())).values();
    float[] v = second.computeIfAbsent(name, unused -> Tensor.zeros(weight.shape())).values();
    float size = (float) (rate / (1 - Math.pow(BETA1, (double) number)));
    float correction = (float) (1 / (1 - Math.pow(BETA2, (double) number)));
    for (int i = 0; i < values.length; i++) {
      m[i] = BETA1 * m[i] + (1 - BETA1) * gradient[i];
      v[i] = BETA2 * v[i] + (1 - BETA2) * gradient[i] * gradient[i];
    }
    for (int i = 0; i < values.length; i++) {
      values[i] -= size * m[i] / ((float) Math.sqrt(correction * v[i]) + EPSILON);
    }
  }
}
