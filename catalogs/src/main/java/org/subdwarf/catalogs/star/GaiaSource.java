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
}
