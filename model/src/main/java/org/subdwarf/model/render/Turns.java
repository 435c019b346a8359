package org.subdwarf.model.render;

import static org.subdwarf.model.stamp.Stamp.CENTRE;
import static org.subdwarf.model.stamp.Stamp.PLANE;
import static org.subdwarf.model.stamp.Stamp.SIDE;

import java.util.function.IntBinaryOperator;
import java.util.random.RandomGenerator;
import org.subdwarf.model.stamp.Stamp;

/** Flips and rotations of a stamp about its centre. */
public final class Turns {

  private static final double FLIP_PROBABILITY = 0.3;

  private Turns() {}

  /**
   * The paper's augmentation: each flip with probability 0.3, and a rotation of up to 90° either
   * way. The rotation is three shears by whole pixels, which only rearrange them: the flux and the
   * noise stay exactly as they were. Corners that turn out of the stamp come back in opposite.
   */
  public static Stamp augmented(Stamp stamp, RandomGenerator random) {
    boolean flipX = random.nextDouble() < FLIP_PROBABILITY;
    boolean flipY = random.nextDouble() < FLIP_PROBABILITY;
    double angle = random.nextDouble(-Math.PI / 2, Math.PI / 2);
    double shearX = -Math.tan(angle / 2);
    double shearY = Math.sin(angle);
    return rearranged(
        stamp,
        (x, y) -> {
          int halfway = sheared(x, y, shearX);
          int row = sheared(y, halfway, shearY);
          return index(sheared(halfway, row, shearX), row, flipX, flipY);
        });
  }

  /** One of the eight symmetries of the square. */
  static Stamp square(Stamp stamp, RandomGenerator random) {
    boolean flipX = random.nextBoolean();
    boolean flipY = random.nextBoolean();
    boolean transpose = random.nextBoolean();
    return rearranged(
        stamp, (x, y) -> transpose ? index(y, x, flipX, flipY) : index(x, y, flipX, flipY));
  }

  private static int sheared(int moving, int fixed, double shear) {
    return Math.floorMod(moving + Math.round(shear * (fixed - CENTRE)), SIDE);
  }

  private static int index(int x, int y, boolean flipX, boolean flipY) {
    return (flipY ? SIDE - 1 - y : y) * SIDE + (flipX ? SIDE - 1 - x : x);
  }

  private static Stamp rearranged(Stamp stamp, IntBinaryOperator source) {
    float[] pixels = new float[Stamp.LENGTH];
    for (int i = 0; i < PLANE; i++) {
      int from = source.applyAsInt(i % SIDE, i / SIDE);
      for (int start = 0; start < Stamp.LENGTH; start += PLANE) {
        pixels[start + i] = stamp.pixels()[start + from];
      }
    }
    return new Stamp(pixels);
  }
}
