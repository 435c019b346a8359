package org.subdwarf.catalogs.match;

import java.util.List;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.vo.sky.SkyPosition;

/** The arc that a star's proper motion draws on the sky between two epochs. */
public record Track(SkyPosition start, SkyPosition end) {
  /** The epoch of Gaia DR3's positions. */
  public static final double GAIA_EPOCH = 2016.0;

  private static final double SDSS_FIRST_EPOCH = 1998.0;
  private static final double SDSS_LAST_EPOCH = 2010.0;
  private static final double MAS_PER_RADIAN = Math.toDegrees(3_600_000);

  /** Where a Gaia source was while SDSS imaged the sky. */
  static Track duringSdss(SkyPosition at2016, GaiaSource motion) {
    return new Track(
        moved(at2016, motion, SDSS_FIRST_EPOCH - GAIA_EPOCH),
        moved(at2016, motion, SDSS_LAST_EPOCH - GAIA_EPOCH));
  }

  /** Wherever a list might put a Gaia source: at the SDSS epoch, at J2000 or at Gaia's own. */
  static Track sinceSdss(SkyPosition at2016, GaiaSource motion) {
    return new Track(moved(at2016, motion, SDSS_FIRST_EPOCH - GAIA_EPOCH), at2016);
  }

  /** Wherever a catalogue might put a star whose position is known at an SDSS epoch. */
  public static Track through(SkyPosition inSdss, GaiaSource motion) {
    return new Track(
        moved(inSdss, motion, SDSS_FIRST_EPOCH - SDSS_LAST_EPOCH),
        moved(inSdss, motion, GAIA_EPOCH - SDSS_FIRST_EPOCH));
  }

  /** The position so many years later. A star without a proper motion stays put. */
  public static SkyPosition moved(SkyPosition from, GaiaSource motion, double years) {
    double east = motion.pmRaMasYr() * years / MAS_PER_RADIAN;
    double north = motion.pmDecMasYr() * years / MAS_PER_RADIAN;
    return Double.isFinite(east + north) ? offset(from, east, north) : from;
  }

  /** How near the track comes to a position. */
  public double distanceArcsec(SkyPosition position) {
    if (start.separationDeg(position) > 45) {
      return start.separationDeg(position) * 3600;
    }
    double[] along = tangent(end);
    double[] to = tangent(position);
    double length = along[0] * along[0] + along[1] * along[1];
    double share =
        length == 0 ? 0 : Math.clamp((to[0] * along[0] + to[1] * along[1]) / length, 0, 1);
    return offset(start, share * along[0], share * along[1]).separationDeg(position) * 3600;
  }

  /** The middles of equal pieces of the track, none longer than the step. */
  public List<SkyPosition> points(double stepArcsec) {
    // No star moves 5 arcmin in these years; a longer track comes from a wrong proper motion.
    double lengthArcsec = Math.min(start.separationDeg(end) * 3600, 300);
    int count = Math.max(1, (int) Math.ceil(lengthArcsec / stepArcsec));
    double[] along = tangent(end);
    return IntStream.range(0, count)
        .mapToDouble(i -> (i + 0.5) / count)
        .mapToObj(share -> offset(start, share * along[0], share * along[1]))
        .toList();
  }

  /** Gnomonic coordinates about the start, east and north, in which the track is straight. */
  private double[] tangent(SkyPosition position) {
    double dec0 = Math.toRadians(start.decDeg());
    double dec = Math.toRadians(position.decDeg());
    double deltaRa = Math.toRadians(position.raDeg() - start.raDeg());
    double along = Math.cos(dec) * Math.cos(deltaRa);
    double depth = Math.sin(dec0) * Math.sin(dec) + Math.cos(dec0) * along;
    return new double[] {
      Math.cos(dec) * Math.sin(deltaRa) / depth,
      (Math.cos(dec0) * Math.sin(dec) - Math.sin(dec0) * along) / depth
    };
  }

  private static SkyPosition offset(SkyPosition from, double east, double north) {
    double dec = Math.toRadians(from.decDeg());
    double outward = Math.cos(dec) - north * Math.sin(dec);
    return new SkyPosition(
        from.raDeg() + Math.toDegrees(Math.atan2(east, outward)),
        Math.toDegrees(
            Math.atan2(Math.sin(dec) + north * Math.cos(dec), Math.hypot(east, outward))));
  }
}
