package org.subdwarf.model.classify;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Where a model's training stars lie, as hashes of the one-arcsecond cubes that hold their unit
 * vectors. A position within 2″ of a star always matches, and one beyond 3.8″ does not.
 *
 * @param hashes in ascending order
 */
public record TrainingPositions(long[] hashes) {
  public static final TrainingPositions NONE = new TrainingPositions(new long[0]);

  private static final double ARCSEC_PER_RADIAN = Math.toDegrees(3600);
  private static final int RADIUS_ARCSEC = 2;

  /** Adds stars, each given as its right ascension and declination in degrees, or NaN. */
  public TrainingPositions with(List<double[]> positions) {
    LongStream more =
        positions.stream()
            .filter(position -> Double.isFinite(position[0] + position[1]))
            .map(position -> vector(position[0], position[1]))
            .mapToLong(v -> hash(cell(v[0]), cell(v[1]), cell(v[2])));
    return new TrainingPositions(
        LongStream.concat(Arrays.stream(hashes), more).distinct().sorted().toArray());
  }

  boolean contains(double raDeg, double decDeg) {
    if (!Double.isFinite(raDeg + decDeg)) {
      return false;
    }
    double[] v = vector(raDeg, decDeg);
    for (long x = cell(v[0]) - RADIUS_ARCSEC; x <= cell(v[0]) + RADIUS_ARCSEC; x++) {
      for (long y = cell(v[1]) - RADIUS_ARCSEC; y <= cell(v[1]) + RADIUS_ARCSEC; y++) {
        for (long z = cell(v[2]) - RADIUS_ARCSEC; z <= cell(v[2]) + RADIUS_ARCSEC; z++) {
          double squares = gapSquared(v[0], x) + gapSquared(v[1], y) + gapSquared(v[2], z);
          if (squares <= RADIUS_ARCSEC * RADIUS_ARCSEC
              && Arrays.binarySearch(hashes, hash(x, y, z)) >= 0) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static double[] vector(double raDeg, double decDeg) {
    double ra = Math.toRadians(raDeg);
    double dec = Math.toRadians(decDeg);
    double across = ARCSEC_PER_RADIAN * Math.cos(dec);
    return new double[] {
      across * Math.cos(ra), across * Math.sin(ra), ARCSEC_PER_RADIAN * Math.sin(dec)
    };
  }

  private static long cell(double coordinate) {
    return Math.round(coordinate);
  }

  private static double gapSquared(double coordinate, long cell) {
    double gap = Math.max(0, Math.abs(coordinate - cell) - 0.5);
    return gap * gap;
  }

  /** The top 53 bits of SplitMix64, so that any JSON reader keeps every digit. */
  private static long hash(long x, long y, long z) {
    return new java.util.SplittableRandom((x << 40) + (y << 20) + z).nextLong() >>> 11;
  }
}
