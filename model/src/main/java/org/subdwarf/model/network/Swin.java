package org.subdwarf.model.network;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.subdwarf.model.stamp.Stamp;

/**
 * The Swin Transformer backbone (sections 3.2 and 3.4), written once for every engine.
 *
 * <p>Activations are matrices with a row for each token and stamp, the stamp varying fastest. A
 * block leaves the tokens in the order of its windows, so one gather per block does the work of
 * shifting, partitioning and undoing both.
 */
public final class Swin {
  /** The input of shape [batch, 5, 48, 48]. */
  public static final String PIXELS = "pixels";

  /** In training, the factor on each residual branch, of shape [2 × blocks, batch]. */
  public static final String BRANCHES = "branches";

  static final String BIAS_TABLE = "attn.relative_position_bias_table";

  private static final int PATCH = 2;
  private static final int MLP_RATIO = 4;

  private final Ops ops;
  private final int batch;
  private int side = Stamp.SIDE / PATCH;
  private int channels;
  private int[] order = rowMajor(side);

  private Swin(Ops ops, int width, int batch) {
    this.ops = ops;
    this.channels = width;
    this.batch = batch;
  }

  /**
   * The features, of shape [batch, 8C].
   *
   * @param stochasticDepth whether the graph takes {@link #BRANCHES}
   */
  public static Value features(Ops ops, Architecture size, int batch, boolean stochasticDepth) {
    return new Swin(ops, size.width(), batch).build(size, stochasticDepth);
  }

  /** The logits of the plain linear head, with which the backbone is trained. */
  public static Value logits(Ops ops, Value features, Architecture size, int classes) {
    return ops.linear(
        features,
        ops.parameter("head.weight", classes, size.features()),
        ops.parameter("head.bias", classes));
  }

  static String block(int level, int index) {
    return "layers." + level + ".blocks." + index + ".";
  }

  private Value build(Architecture size, boolean stochasticDepth) {
    Value factors = stochasticDepth ? ops.input(BRANCHES, 2 * size.blocks(), batch) : null;
    Value x = embed(ops.input(PIXELS, batch, Stamp.BANDS, Stamp.SIDE, Stamp.SIDE));
    int branch = 0;
    for (int level = 0; level < Architecture.LEVELS; level++) {
      if (level > 0) {
        x = merge(x, "layers." + (level - 1) + ".downsample.");
      }
      for (int index = 0; index < size.depths().get(level); index++) {
        String name = block(level, index);
        Windows windows = new Windows(side, index % 2);
        x = reorder(x, windows.order());
        Value attended = attend(norm(x, name + "norm1"), name, windows, size.heads().get(level));
        x = ops.add(x, factors == null ? attended : drop(attended, factors, branch++));
        Value mixed = mlp(norm(x, name + "norm2"), name);
        x = ops.add(x, factors == null ? mixed : drop(mixed, factors, branch++));
      }
    }
    int tokens = side * side;
    Value mean = ops.constant(Tensor.filled(1f / tokens, 1, tokens));
    return ops.reshape(ops.matmul(mean, ops.reshape(norm(x, "norm"), tokens, -1)), batch, channels);
  }

  /** A 2×2 convolution with stride 2 is a linear map of each patch. */
  private Value embed(Value pixels) {
    int inputs = Stamp.BANDS * PATCH * PATCH;
    Value grid = ops.reshape(pixels, batch * Stamp.BANDS, side, PATCH, side, PATCH);
    Value patches = ops.reshape(ops.transpose(grid, 1, 3, 0, 2, 4), -1, inputs);
    Value kernel = ops.parameter("patch_embed.proj.weight", channels, Stamp.BANDS, PATCH, PATCH);
    Value bias = ops.parameter("patch_embed.proj.bias", channels);
    return norm(ops.linear(patches, ops.reshape(kernel, -1, inputs), bias), "patch_embed.norm");
  }

  /** Eq. 2, in every window and head at once. */
  private Value attend(Value x, String name, Windows windows, int heads) {
    int n = Windows.TOKENS;
    int depth = channels / heads;
    Value weight = ops.parameter(name + "attn.qkv.weight", 3 * channels, channels);
    Value bias = ops.parameter(name + "attn.qkv.bias", 3 * channels);
    Value query = project(x, weight, bias, 0, (float) Math.pow(depth, -0.5), depth);
    Value key = project(x, weight, bias, 1, 1, depth);
    Value value = project(x, weight, bias, 2, 1, depth);

    Value table = ops.parameter(name + BIAS_TABLE, Windows.OFFSETS, heads);
    Value offsets = ops.transpose(ops.gather(table, Windows.offsets()), 1, 0);
    Value prior = ops.reshape(offsets, 1, 1, heads, n * n);
    if (windows.shift() > 0) {
      prior = ops.add(prior, ops.constant(Tensor.of(windows.mask(), windows.count(), 1, 1, n * n)));
    }
    Value scores = ops.matmul(ops.transpose(query, 1, 0, 2), ops.transpose(key, 1, 2, 0));
    scores =
        ops.add(
            ops.reshape(scores, windows.count(), batch, -1),
            ops.reshape(prior, -1, 1, heads * n * n));
    Value shares = ops.softmax(ops.reshape(scores, -1, n, n));
    Value mixed = ops.transpose(ops.matmul(shares, ops.transpose(value, 1, 0, 2)), 1, 0, 2);
    return dense(ops.reshape(mixed, -1, channels), name + "attn.proj", channels, channels);
  }

  /** A third of the qkv map, as [place in window, window × stamp × head, depth]. */
  private Value project(Value x, Value weight, Value bias, int third, float factor, int depth) {
    int from = third * channels;
    Value projected =
        ops.linear(
            x,
            ops.scale(ops.slice(weight, from, from + channels), factor),
            ops.scale(ops.slice(bias, from, from + channels), factor));
    return ops.reshape(projected, Windows.TOKENS, -1, depth);
  }

  private Value mlp(Value x, String name) {
    int hidden = MLP_RATIO * channels;
    Value active = ops.gelu(dense(x, name + "mlp.fc1", channels, hidden));
    return dense(active, name + "mlp.fc2", hidden, channels);
  }

  private Value merge(Value x, String name) {
    Value corners = ops.reshape(reorder(x, Windows.mergeOrder(side)), 4, -1, channels);
    side /= 2;
    order = rowMajor(side);
    channels *= 4;
    Value joined = norm(ops.reshape(ops.transpose(corners, 1, 0, 2), -1, channels), name + "norm");
    Value reduction = ops.parameter(name + "reduction.weight", channels / 2, channels);
    channels /= 2;
    return ops.linear(joined, reduction, null);
  }

  private Value drop(Value branch, Value factors, int index) {
    Value factor = ops.reshape(ops.slice(factors, index, index + 1), 1, batch, 1);
    return ops.reshape(
        ops.multiply(ops.reshape(branch, -1, batch, channels), factor), -1, channels);
  }

  private Value reorder(Value x, int[] wanted) {
    if (Arrays.equals(order, wanted)) {
      return x;
    }
    int[] rowOf = new int[order.length];
    for (int row = 0; row < order.length; row++) {
      rowOf[order[row]] = row;
    }
    order = wanted;
    int[] rows = Arrays.stream(wanted).map(token -> rowOf[token]).toArray();
    return ops.reshape(ops.gather(ops.reshape(x, rows.length, -1), rows), -1, channels);
  }

  private Value dense(Value x, String name, int in, int out) {
    return ops.linear(
        x, ops.parameter(name + ".weight", out, in), ops.parameter(name + ".bias", out));
  }

  private Value norm(Value x, String name) {
    return ops.layerNorm(
        x, ops.parameter(name + ".weight", channels), ops.parameter(name + ".bias", channels));
  }

  private static int[] rowMajor(int side) {
    return IntStream.range(0, side * side).toArray();
  }
}
