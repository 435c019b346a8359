package org.subdwarf.model.gaia;

/** What Gaia says of a star's distance. NaN marks a missing value. */
public record Astrometry(double parallaxMas, double parallaxErrorMas, double gMag, double ruwe) {
  public static final Astrometry NONE =
      new Astrometry(Double.NaN, Double.NaN, Double.NaN, Double.NaN);

  private static final double MAX_RUWE = 1.4;
  private static final double GOOD_SIGMAS = 3;
  private static final double TYPICAL_G = 18.5;
  private static final double TYPICAL_ERROR_MAS = 0.2;
  private static final double LEAST_ERROR_MAS = 0.02;

  /** Rounding, a corrected zero point or another data release can move a value this far. */
  private static final double SAME_PARALLAX_MAS = 0.1;

  private static final double SAME_G_MAG = 0.5;

  /** Whether the two cannot well be measurements of one star. What either lacks is not compared. */
  public boolean contradicts(Astrometry other) {
    double allowedMas =
        SAME_PARALLAX_MAS + GOOD_SIGMAS * Math.hypot(widenedErrorMas(), other.widenedErrorMas());
    return Math.abs(parallaxMas - other.parallaxMas) > allowedMas
        || Math.abs(gMag - other.gMag) > SAME_G_MAG;
  }

  /** M_G by Eq. 1; NaN unless the parallax is positive. */
  public double absoluteG() {
    return parallaxMas > 0 ? gMag + 5 * Math.log10(parallaxMas) - 10 : Double.NaN;
  }

  public boolean hasParallax() {
    return Double.isFinite(parallaxMas);
  }

  /** The parallax over its error, which is estimated from G where it is missing. */
  public double significance() {
    return parallaxMas / errorMas();
  }

  public ParallaxQuality quality() {
    if (!hasParallax()) {
      return ParallaxQuality.NONE;
    }
    if (ruwe > MAX_RUWE) {
      return ParallaxQuality.SUSPECT;
    }
    return significance() >= GOOD_SIGMAS ? ParallaxQuality.GOOD : ParallaxQuality.WEAK;
  }

  /** The error to reckon with: a poor astrometric fit widens it by its RUWE. */
  double widenedErrorMas() {
    return errorMas() * (ruwe > MAX_RUWE && Double.isFinite(ruwe) ? ruwe : 1);
  }

  /** The same, with this G if it has none. */
  Astrometry orG(double estimate) {
    return hasG() ? this : new Astrometry(parallaxMas, parallaxErrorMas, estimate, ruwe);
  }

  /** Catalogues write 0, 99 or −9999 for a missing magnitude. */
  private boolean hasG() {
    return gMag > 0 && gMag < 30;
  }

  private double errorMas() {
    if (parallaxErrorMas > 0 && Double.isFinite(parallaxErrorMas)) {
      return parallaxErrorMas;
    }
    double g = hasG() ? gMag : TYPICAL_G;
    return Math.max(LEAST_ERROR_MAS, TYPICAL_ERROR_MAS * Math.pow(10, (g - TYPICAL_G) / 4));
  }
}
