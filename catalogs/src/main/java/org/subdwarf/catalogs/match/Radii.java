package org.subdwarf.catalogs.match;

import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.model.InputException;

/**
 * How far apart positions may lie.
 *
 * @param givenArcsec between the user's position and a catalogue's
 * @param pairArcsec between a Gaia source's track and its SDSS object
 */
public record Radii(double givenArcsec, double pairArcsec) {
  public static Radii of(Settings settings) {
    return new Radii(
        arcsec(settings, "match.radius-arcsec"), arcsec(settings, "match.pair-arcsec"));
  }

  /** A setting that holds a match radius. */
  public static double arcsec(Settings settings, String key) {
    double arcsec = settings.number(key);
    if (!(arcsec >= 0.1 && arcsec <= 60)) {
      throw new InputException("The setting " + key + " must be from 0.1 to 60, not " + arcsec);
    }
    return arcsec;
  }

  /** Whether the two may be one star. */
  public boolean pair(GaiaEntry source, SdssObject object) {
    return source.duringSdss().distanceArcsec(object.position()) <= around(source);
  }

  /** A source without a proper motion may have moved, and gets the wider radius. */
  double around(GaiaEntry source) {
    return Double.isNaN(source.values().pmRaMasYr()) ? givenArcsec : pairArcsec;
  }
}
