package org.subdwarf.vo.adql;

import org.subdwarf.vo.sky.SkyPosition;

/** The nested HEALPix scheme (Gorski et al. 2005, ApJ 622, 759, section 4). */
final class Healpix {
  static final int MAX_ORDER = 29;

  private Healpix() {}

  static long index(int order, SkyPosition position) {
    long side = 1L << order;
    double z = Math.sin(Math.toRadians(position.decDeg()));
    double quarters = position.raDeg() / 90;
    if (Math.abs(z) <= 2.0 / 3) {
      long rising = (long) (side * (0.5 + quarters - 0.75 * z));
      long falling = (long) (side * (0.5 + quarters + 0.75 * z));
      long a = rising >> order;
      long b = falling >> order;
      long face = a == b ? a | 4 : a < b ? a : b + 8;
      return cell(order, face, falling & (side - 1), side - 1 - (rising & (side - 1)));
    }
    int quarter = Math.min(3, (int) quarters);
    // This is sqrt(3 (1 - |z|)), in a form that keeps its precision at the pole.
    double reach =
        side * Math.sqrt(6) * Math.sin(Math.toRadians(90 - Math.abs(position.decDeg())) / 2);
    long rising = Math.min(side - 1, (long) ((quarters - quarter) * reach));
    long falling = Math.min(side - 1, (long) ((1 - quarters + quarter) * reach));
    return z > 0
        ? cell(order, quarter, side - 1 - falling, side - 1 - rising)
        : cell(order, quarter + 8, rising, falling);
  }

  private static long cell(int order, long face, long x, long y) {
    long evenBits = 0x5555_5555_5555_5555L;
    return face << (2 * order) | Long.expand(x, evenBits) | Long.expand(y, evenBits) << 1;
  }
}
