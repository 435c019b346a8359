package org.subdwarf.catalogs.star;

import org.jspecify.annotations.Nullable;
import org.subdwarf.model.gaia.Astrometry;

/**
 * What is known of a star from Gaia DR3, or from the user's own table. NaN marks a missing number.
 *
 * @param pmRaMasYr includes cos(dec)
 */
public record GaiaSource(
    @Nullable Long sourceId,
    Astrometry astrometry,
    double pmRaMasYr,
    double pmDecMasYr,
    double bpRp) {
  public static final GaiaSource NONE =
      new GaiaSource(null, Astrometry.NONE, Double.NaN, Double.NaN, Double.NaN);

  /** The same, with its gaps filled. A parallax keeps its own error and RUWE. */
  GaiaSource filledFrom(GaiaSource other) {
    Astrometry measured =
        astrometry.hasParallax() || !other.astrometry.hasParallax() ? astrometry : other.astrometry;
    return new GaiaSource(
        sourceId,
        new Astrometry(
            measured.parallaxMas(),
            measured.parallaxErrorMas(),
            either(astrometry.gMag(), other.astrometry.gMag()),
            measured.ruwe()),
        either(pmRaMasYr, other.pmRaMasYr),
        either(pmDecMasYr, other.pmDecMasYr),
        either(bpRp, other.bpRp));
  }

  private static double either(double own, double other) {
    return Double.isNaN(own) ? other : own;
  }
}
