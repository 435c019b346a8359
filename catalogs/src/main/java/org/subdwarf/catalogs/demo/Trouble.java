package org.subdwarf.catalogs.demo;

/** What stands between a simulated star and a plain score. */
public enum Trouble {
  NONE,
  NOT_CLEAN,
  SATURATED,
  BLENDED,
  EDGE,
  OUTSIDE_SDSS;

  /** Deals troubles out in a cycle, so that even a small sky has them all. */
  static Trouble ofStar(int number) {
    return switch (number % 50) {
      case 1, 18, 35 -> OUTSIDE_SDSS;
      case 2, 27 -> NOT_CLEAN;
      case 3 -> BLENDED;
      case 4 -> EDGE;
      case 5 -> number % 100 == 5 ? SATURATED : NONE;
      default -> NONE;
    };
  }
}
