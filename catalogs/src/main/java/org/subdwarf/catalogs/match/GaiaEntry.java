package org.subdwarf.catalogs.match;

import org.subdwarf.catalogs.services.Row;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * A row of Gaia's catalogue.
 *
 * @param position at 2016.0
 * @param colourError of BP−RP, by the paper's Eq. 18; NaN if unknown
 */
public record GaiaEntry(long id, SkyPosition position, GaiaSource values, double colourError) {
  /** Turns a relative flux error into magnitudes. */
  public static final double MAG_PER_RELATIVE_FLUX = 2.5 / Math.log(10);

  public static GaiaEntry of(Row row) throws ServiceException {
    long id = row.id("source_id");
    return new GaiaEntry(
        id,
        row.position("ra", "dec"),
        new GaiaSource(
            id,
            new Astrometry(
                row.number("parallax"),
                row.number("parallax_error"),
                row.number("phot_g_mean_mag"),
                row.number("ruwe")),
            row.number("pmra"),
            row.number("pmdec"),
            row.number("bp_rp")),
        MAG_PER_RELATIVE_FLUX
            * Math.hypot(
                1 / row.number("phot_bp_mean_flux_over_error"),
                1 / row.number("phot_rp_mean_flux_over_error")));
  }

  /** How near the source came to a position of unknown epoch. */
  double distanceArcsec(SkyPosition given) {
    return Track.sinceSdss(position, values).distanceArcsec(given);
  }

  Track duringSdss() {
    return Track.duringSdss(position, values);
  }
}
