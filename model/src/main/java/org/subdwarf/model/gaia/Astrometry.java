package org.subdwarf.model.gaia;

/** What Gaia says of a star's distance. NaN marks a missing value. */
public record Astrometry(double parallaxMas, double parallaxErrorMas, double gMag, double ruwe) {
  public static final Astrometry NONE =
      new Astrometry(Double.NaN, Double.NaN, Double.NaN, Double.NaN);

  /** M_G by Eq. 1; NaN unless the parallax is positive. */
  public double absoluteG() {
    return parallaxMas > 0 ? gMag + 5 * Math.log10(parallaxMas) - 10 : Double.NaN;
  }

  public ParallaxQuality quality() {
    throw new UnsupportedOperationException();
  }
}
