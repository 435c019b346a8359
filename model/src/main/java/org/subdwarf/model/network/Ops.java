package org.subdwarf.model.network;

import org.jspecify.annotations.Nullable;

/**
 * The operations in which the network is written. Each call adds to an engine's graph. All shapes
 * are fixed when the graph is built.
 */
public interface Ops {
  float LAYER_NORM_EPSILON = 1e-5f;

  /** A value that is fed at each run. */
  Value input(String name, int... shape);

  /** A weight, which training changes. */
  Value parameter(String name, int... shape);

  Value constant(Tensor value);

  /** x Wᵀ + b, for x of shape [rows, in] and W of shape [out, in]. */
  Value linear(Value x, Value weight, @Nullable Value bias);

  /** The product of two matrices, or the products of two equally tall stacks of them. */
  Value matmul(Value a, Value b);

  /** The sum of values of equal rank; axes of length 1 are broadcast. */
  Value add(Value a, Value b);

  /** The elementwise product, broadcast as in {@link #add}. */
  Value multiply(Value a, Value b);

  Value scale(Value x, float factor);

  Value sqrt(Value x);

  /** The exact GELU, by the error function. */
  Value gelu(Value x);

  Value softplus(Value x);

  /** Along the last axis. */
  Value softmax(Value x);

  /** Normalises each row of a matrix. */
  Value layerNorm(Value x, Value gain, Value bias);

  /** One length may be −1, for whatever is left. */
  Value reshape(Value x, int... shape);

  Value transpose(Value x, int... axes);

  /** The given rows of a matrix. */
  Value gather(Value x, int[] rows);

  /** Part of the first axis, from inclusive to exclusive. */
  Value slice(Value x, int from, int to);
}
