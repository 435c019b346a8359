package org.subdwarf.model.stamp;

import static org.subdwarf.model.stamp.Stamp.SIDE;

import java.util.Arrays;

/** The pixels of a stamp that lie within a circle. */
final class Disc {
  private Disc() {}

  /** How far the pixel at an index lies from a point. */
  static double distance(int index, double x, double y) {
    int row = index / SIDE;
    double dx = index % SIDE - x;
    return Math.sqrt(dx * dx + (row - y) * (row - y));
  }

  /** Their indices in a plane. */
  static int[] around(double x, double y, double radius) {
    int side = 2 * (int) radius + 2;
    int[] indices = new int[side * side];
    int count = 0;
    for (int row = Math.max(0, (int) Math.ceil(y - radius));
        row < SIDE && row <= y + radius;
        row++) {
      double half = Math.sqrt(Math.max(0, radius * radius - (row - y) * (row - y)));
      for (int column = Math.max(0, (int) Math.ceil(x - half));
          column < SIDE && column <= x + half;
          column++) {
        indices[count++] = row * SIDE + column;
      }
    }
    return Arrays.copyOf(indices, count);
  }
}
