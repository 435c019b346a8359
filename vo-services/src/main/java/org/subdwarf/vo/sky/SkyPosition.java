package org.subdwarf.vo.sky;

import java.util.Locale;

/** An ICRS position. */
public record SkyPosition(double raDeg, double decDeg) {
  // The north Galactic pole and the longitude of the celestial pole (Hipparcos, vol. 1, 1.5.3).
  private static final SkyPosition GALACTIC_POLE = new SkyPosition(192.85948, 27.12825);
  private static final double POLE_LONGITUDE_DEG = 122.93192;

  /** Wraps the right ascension into [0, 360). */
  public SkyPosition {
    if (!Double.isFinite(raDeg) || !(Math.abs(decDeg) <= 90)) {
      throw new IllegalArgumentException(
          "Not a sky position: RA " + raDeg + ", Dec " + decDeg + " (Dec must be from -90 to 90)");
    }
    if (raDeg < 0 || raDeg >= 360) {
      raDeg = (raDeg % 360 + 360) % 360;
    }
  }

  public double separationDeg(SkyPosition other) {
    double[] v = towards(other);
    return Math.toDegrees(Math.atan2(Math.hypot(v[0], v[1]), v[2]));
  }

  /** The position at these gnomonic coordinates about this one, in radians. */
  public SkyPosition offset(double east, double north) {
    double dec = Math.toRadians(decDeg);
    double outward = Math.cos(dec) - north * Math.sin(dec);
    return new SkyPosition(
        raDeg + Math.toDegrees(Math.atan2(east, outward)),
        Math.toDegrees(
            Math.atan2(Math.sin(dec) + north * Math.cos(dec), Math.hypot(east, outward))));
  }

  public double galacticLongitudeDeg() {
    double[] v = GALACTIC_POLE.towards(this);
    return (POLE_LONGITUDE_DEG - Math.toDegrees(Math.atan2(v[0], v[1])) + 360) % 360;
  }

  public double galacticLatitudeDeg() {
    return 90 - GALACTIC_POLE.separationDeg(this);
  }

  /** The IAU form {@code JHHMMSS.ss+DDMMSS.s}, truncated as the IAU asks. */
  public String designation() {
    long ra = (long) (raDeg / 15 * 360_000 + 1e-6) % 8_640_000;
    long dec = (long) (Math.abs(decDeg) * 36_000 + 1e-6);
    return "J"
        + digits(ra / 360_000)
        + digits(ra / 6000 % 60)
        + digits(ra / 100 % 60)
        + "."
        + digits(ra % 100)
        + (decDeg < 0 ? "-" : "+")
        + digits(dec / 36_000)
        + digits(dec / 600 % 60)
        + digits(dec / 10 % 60)
        + "."
        + dec % 10;
  }

  private static String digits(long value) {
    return value < 10 ? "0" + value : Long.toString(value);
  }

  /** The unit vector to another position, along east, north and this position's own direction. */
  public double[] towards(SkyPosition other) {
    double dec = Math.toRadians(decDeg);
    double otherDec = Math.toRadians(other.decDeg);
    double deltaRa = Math.toRadians(other.raDeg - raDeg);
    double along = Math.cos(otherDec) * Math.cos(deltaRa);
    return new double[] {
      Math.cos(otherDec) * Math.sin(deltaRa),
      Math.cos(dec) * Math.sin(otherDec) - Math.sin(dec) * along,
      Math.sin(dec) * Math.sin(otherDec) + Math.cos(dec) * along
    };
  }

  /** As in "180.00000 +30.00000". */
  public String inDegrees() {
    return String.format(Locale.ROOT, "%.5f %+.5f", raDeg, decDeg);
  }
}
