package org.subdwarf.catalogs.demo;

import java.util.random.RandomGenerator;
import org.subdwarf.vo.sky.SkyPosition;

/** Roughly where SDSS looked: its stripes in the survey coordinates λ and η. */
final class Footprint {
  private static final double NODE_RA_DEG = 95;
  private static final double STRIPE_WIDTH_DEG = 2.5;
  private static final double MIN_LATITUDE_DEG = 22;

  /**
   * A place in the survey.
   *
   * @param scanAngleRad the direction of the scan, from east towards north
   */
  record Pointing(int stripe, SkyPosition centre, double scanAngleRad) {}

  private Footprint() {}

  /** A place in the northern Galactic cap or, a third as often, in the southern. */
  static Pointing inside(RandomGenerator random) {
    while (true) {
      boolean north = random.nextDouble() < 0.74;
      int stripe = north ? random.nextInt(9, 38) : random.nextInt(70, 87);
      double inclination =
          Math.toRadians((stripe - 10 + random.nextDouble(-0.5, 0.5)) * STRIPE_WIDTH_DEG);
      double lambda = Math.asin(random.nextDouble(-1, 1) * (north ? 0.9 : 0.72));
      SkyPosition centre = position(lambda, inclination);
      if (Math.abs(centre.galacticLatitudeDeg()) > MIN_LATITUDE_DEG) {
        // The scan follows a great circle, whose tangent has these components east and north.
        double angle = Math.atan2(-Math.sin(lambda) * Math.sin(inclination), Math.cos(inclination));
        return new Pointing(stripe, centre, angle);
      }
    }
  }

  /** A place in the far south. */
  static SkyPosition outside(RandomGenerator random) {
    return new SkyPosition(
        random.nextDouble(360), Math.toDegrees(Math.asin(random.nextDouble(-1, -0.45))));
  }

  /** A slab of dust about the Galactic plane, with patches. */
  static double reddening(SkyPosition position, RandomGenerator random) {
    double sine = Math.abs(Math.sin(Math.toRadians(position.galacticLatitudeDeg())));
    return 0.02 / Math.max(0.2, sine) * Math.exp(0.5 * random.nextGaussian());
  }

  private static SkyPosition position(double lambda, double inclination) {
    double ra = Math.atan2(Math.cos(lambda) * Math.cos(inclination), -Math.sin(lambda));
    double dec = Math.asin(Math.cos(lambda) * Math.sin(inclination));
    return new SkyPosition(NODE_RA_DEG + Math.toDegrees(ra), Math.toDegrees(dec));
  }
}
