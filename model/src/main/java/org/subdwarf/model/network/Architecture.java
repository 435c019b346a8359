package org.subdwarf.model.network;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Stamp;

/**
 * The size of a Swin backbone.
 *
 * @param width the channels C of the first level, doubled at each of the next three
 * @param depths the number of blocks at each level
 * @param heads the number of attention heads at each level
 */
public record Architecture(int width, List<Integer> depths, List<Integer> heads) {
  public static final int LEVELS = 4;

  public static final Architecture COMPACT =
      new Architecture(16, List.of(1, 1, 2, 2), List.of(1, 2, 4, 8));
  public static final Architecture PAPER_STAGE1 =
      new Architecture(128, List.of(2, 2, 18, 2), List.of(4, 8, 16, 32));
  public static final Architecture PAPER_STAGE2 =
      new Architecture(192, List.of(2, 2, 18, 2), List.of(6, 12, 24, 48));

  public Architecture {
    boolean valid = width > 0 && depths.size() == LEVELS && heads.size() == LEVELS;
    for (int level = 0; valid && level < LEVELS; level++) {
      int count = heads.get(level);
      valid = depths.get(level) > 0 && count > 0 && (width << level) % count == 0;
    }
    if (!valid) {
      throw new InputException(
          ("No Swin network has width %d, depths %s and heads %s. It needs four positive depths,"
                  + " and four numbers of heads that divide 1, 2, 4 and 8 times the width.")
              .formatted(width, depths, heads));
    }
  }

  /** Reads the size off the shapes of a state dict. */
  public static Architecture of(Map<String, Tensor> weights) {
    Tensor embedding = weights.get("patch_embed.proj.bias");
    if (embedding == null) {
      throw new InputException(
          "These are not SwinBayesNet's weights: patch_embed.proj.bias is missing.");
    }
    List<Integer> depths = new ArrayList<>();
    List<Integer> heads = new ArrayList<>();
    for (int level = 0; level < LEVELS; level++) {
      int depth = 0;
      while (weights.containsKey(Swin.block(level, depth) + Swin.BIAS_TABLE)) {
        depth++;
      }
      Tensor table = weights.get(Swin.block(level, 0) + Swin.BIAS_TABLE);
      depths.add(depth);
      heads.add(table == null ? 0 : table.values().length / Windows.OFFSETS);
    }
    return new Architecture(embedding.values().length, depths, heads);
  }

  /** The length of the feature vector, 8C. */
  public int features() {
    return width << (LEVELS - 1);
  }

  /** The size of one stamp's tokens at the first level, the largest. */
  public long activationBytes() {
    return (long) Float.BYTES * Stamp.PLANE / 4 * width;
  }

  /** The size of its matrices, which are nearly all of its weights. */
  public long weightBytes() {
    long count = 0;
    for (int level = 0; level < LEVELS; level++) {
      long channels = (long) width << level;
      count += (12L * depths.get(level) + (level > 0 ? 2 : 0)) * channels * channels;
    }
    return Float.BYTES * count;
  }

  public int blocks() {
    return depths.stream().mapToInt(Integer::intValue).sum();
  }

  @Override
  public String toString() {
    return "width " + width + ", depths " + depths + ", heads " + heads;
  }
}
