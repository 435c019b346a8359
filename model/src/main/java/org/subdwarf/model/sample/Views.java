package org.subdwarf.model.sample;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The random numbers of each view of each star. */
final class Views {
  private Views() {}

  static RandomGenerator random(long seed, int index, long view) {
    return new SplittableRandom(mixed(mixed(mixed(seed) + index) + view));
  }

  private static long mixed(long value) {
    return new SplittableRandom(value).nextLong();
  }
}
