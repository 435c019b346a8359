package org.subdwarf.model.network;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The Bayesian block of Fig. 7, with the local reparameterisation trick, written once for every
 * engine.
 *
 * @param secondGelu whether a GELU follows the second layer too. The paper's has none, which does
 *     for a backbone's features; borders in measured colours need the extra depth.
 */
public record BayesianHead(int inputs, int classes, boolean secondGelu) {
  /** The input of shape [batch, inputs]. */
  public static final String FEATURES = "features";

  /** Starts the name of each of its weights. */
  public static final String PREFIX = "bayes.";

  /** The standard deviation of every weight's prior. */
  public static final double PRIOR_SIGMA = 0.1;

  public static final List<String> LAYERS = List.of("fc1", "fc2", "output");

  private static final int FIRST_WIDTH = 256;
  private static final int SECOND_WIDTH = 32;

  /** The number of outputs of one of the {@link #LAYERS}. */
  public int width(int layer) {
    return new int[] {FIRST_WIDTH, SECOND_WIDTH, classes}[layer];
  }

  /**
   * The logits, with a row for each pass and star, the star varying fastest. The first layer's
   * moments are computed once, however many passes there are.
   *
   * @param noise each layer's standard normal draws, of shape [passes, batch or 1, width]
   * @param dropout in training, the factor on each output of the second layer
   */
  public Value logits(Ops ops, int batch, IntFunction<Value> noise, @Nullable Value dropout) {
    Value x = ops.input(FEATURES, batch, inputs);
    x = sample(ops, ops.gelu(sample(ops, x, 0, batch, noise)), 1, batch, noise);
    x = secondGelu ? ops.gelu(x) : x;
    return sample(ops, dropout == null ? x : ops.multiply(x, dropout), 2, batch, noise);
  }

  /** The logits of several passes, whose draws are the same for every star. */
  public Value logits(Ops ops, int batch, int passes, long seed) {
    Random random = new Random(seed);
    return logits(ops, batch, layer -> ops.constant(draws(random, passes, width(layer))), null);
  }

  /** Opposite pairs, so that the few draws that every star shares have a mean of zero. */
  private static Tensor draws(Random random, int passes, int width) {
    float[] draws = new float[passes * width];
    for (int i = 0; i < draws.length; i++) {
      draws[i] = i / width % 2 == 0 ? (float) random.nextGaussian() : -draws[i - width];
    }
    return Tensor.of(draws, passes, 1, width);
  }

  private Value sample(Ops ops, Value x, int layer, int batch, IntFunction<Value> noise) {
    String name = PREFIX + LAYERS.get(layer);
    int in = layer == 0 ? inputs : width(layer - 1);
    int out = width(layer);
    Value mean =
        ops.linear(
            x, ops.parameter(name + ".W_mu", out, in), ops.parameter(name + ".bias_mu", out));
    Value variance =
        ops.linear(
            ops.multiply(x, x),
            variance(ops, ops.parameter(name + ".W_rho", out, in)),
            variance(ops, ops.parameter(name + ".bias_rho", out)));
    Value spread =
        ops.multiply(ops.reshape(ops.sqrt(variance), -1, batch, out), noise.apply(layer));
    return ops.reshape(ops.add(ops.reshape(mean, -1, batch, out), spread), -1, out);
  }

  private static Value variance(Ops ops, Value rho) {
    Value sigma = ops.softplus(rho);
    return ops.multiply(sigma, sigma);
  }
}
