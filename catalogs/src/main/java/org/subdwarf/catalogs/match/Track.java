package org.subdwarf.catalogs.match;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.vo.sky.SkyPosition;

/** The arc that a star's proper motion draws on the sky between two epochs. */
public record Track(SkyPosition start, SkyPosition end) {
  /** The epoch of Gaia DR3's positions. */
  public static final double GAIA_EPOCH = 2016.0;

  private static final double SDSS_FIRST_EPOCH = 1998.0;
  private static final double SDSS_LAST_EPOCH = 2010.0;
  static final double YEARS_SINCE_SDSS = GAIA_EPOCH - SDSS_FIRST_EPOCH;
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

  /** Wherever a catalogue might put a target, which must have a centre. */
  public static Track of(Target star) {
    SkyPosition centre = Objects.requireNonNull(star.centre());
    double yearsBack = star.sdss() == null ? YEARS_SINCE_SDSS : SDSS_LAST_EPOCH - SDSS_FIRST_EPOCH;
    return new Track(
        moved(centre, star.gaia(), -yearsBack), moved(centre, star.gaia(), YEARS_SINCE_SDSS));
  }

  /** The position so many years later. A star without a proper motion stays put. */
  public static SkyPosition moved(SkyPosition from, GaiaSource motion, double years) {
    double east = motion.pmRaMasYr() * years / MAS_PER_RADIAN;
    double north = motion.pmDecMasYr() * years / MAS_PER_RADIAN;
    return Double.isFinite(east + north) ? from.offset(east, north) : from;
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
    return start.offset(share * along[0], share * along[1]).separationDeg(position) * 3600;
  }

  /** The middles of equal pieces of the track, none longer than the step. */
  public List<SkyPosition> points(double stepArcsec) {
    // No star moves 5 arcmin in these years; a longer track comes from a wrong proper motion.
    double lengthArcsec = Math.min(start.separationDeg(end) * 3600, 300);
    int count = Math.max(1, (int) Math.ceil(lengthArcsec / stepArcsec));
    double[] along = tangent(end);
    return IntStream.range(0, count)
        .mapToDouble(i -> (i + 0.5) / count)
        .mapToObj(share -> start.offset(share * along[0], share * along[1]))
        .toList();
  }

  /** Gnomonic coordinates about the start, east and north, in which the track is straight. */
  private double[] tangent(SkyPosition position) {
    double[] v = start.towards(position);
    return new double[] {v[0] / v[2], v[1] / v[2]};
  }
}
