package org.subdwarf.model.train;

import java.util.SplittableRandom;

/**
 * Gives each draw of a training its own stream, so that no order of threads or restart moves it.
 */
final class Seeds {
  private Seeds() {}

  static SplittableRandom random(long seed, String purpose, long... counters) {
    long mixed = new SplittableRandom(seed).nextLong() + purpose.hashCode();
    for (long counter : counters) {
      mixed = new SplittableRandom(mixed).nextLong() + counter;
    }
    return new SplittableRandom(mixed).split();
  }
}
