package org.subdwarf.model.stamp;

import static org.subdwarf.model.stamp.Fault.figure;
import static org.subdwarf.model.stamp.Stamp.SIDE;
import static org.subdwarf.model.stamp.Status.BAD_PIXELS;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Whether the source at a stamp's centre is a single, well-exposed star. */
final class SourceChecks {

  private static final double MIN_SIGNIFICANCE = 7;
  private static final double NEGATIVE_SIGMAS = 8;
  private static final double MAX_NEIGHBOUR_SHARE = 0.02;
  private static final double MAX_ELLIPTICITY = 0.35;
  private static final double MAX_FWHM_ARCSEC = 1.85;
  private static final double MAX_MISFIT = 0.1;

  /** Real stars' bands reach 1.4 pixels from their sum's centre, 1.3 times its width and 0.16. */
  private static final double MAX_BAND_OFFSET = 1.7;

  private static final double MAX_BAND_WIDTH_RATIO = 1.35;
  private static final double MAX_BAND_MISFIT = 0.25;

  /** What is this much narrower than the other bands, and than SDSS's best seeing, is no star. */
  private static final double RAY_WIDTH_RATIO = 1.5;

  private static final double RAY_FWHM_ARCSEC = 0.85;

  private SourceChecks() {}

  static Optional<Fault> fault(List<Plane> planes, Measurement source) {
    return inAnyBand(band -> Saturation.in(band, planes.get(band.ordinal()), source))
        .or(() -> inAnyBand(band -> cosmicRay(band, planes.get(band.ordinal()), source.in(band))))
        .or(() -> inAnyBand(band -> negative(band, source.in(band))))
        .or(() -> absence(source))
        .or(() -> inAnyBand(band -> thickCosmicRay(band, source)));
  }

  static Set<Flag> flags(Measurement source) {
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    Profile shape = source.white().fit().profile();
    if (source.white().neighbourShare() > MAX_NEIGHBOUR_SHARE
        || shape.ellipticity() > MAX_ELLIPTICITY
        || source.white().misfit() > MAX_MISFIT) {
      flags.add(Flag.BLENDED);
    }
    if (shape.fwhm() * Camera.ARCSEC_PER_PIXEL > MAX_FWHM_ARCSEC) {
      flags.add(Flag.EXTENDED);
    }
    // A neighbour of another colour does this too, and is the better explanation.
    if (!flags.contains(Flag.BLENDED)
        && Arrays.stream(Band.values()).anyMatch(band -> differs(band, source))) {
      flags.add(Flag.BANDS_DIFFER);
    }
    return flags;
  }

  private static boolean differs(Band band, Measurement source) {
    Profile own = source.in(band).fit().profile();
    Profile sum = source.white().fit().profile();
    double narrowing = source.narrowing(band);
    return Math.hypot(own.x() - sum.x(), own.y() - sum.y()) > MAX_BAND_OFFSET
        || Math.max(narrowing, 1 / narrowing) > MAX_BAND_WIDTH_RATIO
        || source.in(band).misfit() > MAX_BAND_MISFIT;
  }

  private static Optional<Fault> inAnyBand(Function<Band, Optional<Fault>> check) {
    return Arrays.stream(Band.values()).map(check).flatMap(Optional::stream).findFirst();
  }

  /** In the best seeing, the pixels on either side of a star's peak still hold half of it. */
  private static Optional<Fault> cosmicRay(Band band, Plane plane, Light light) {
    float[] p = plane.pixels();
    for (int i : light.aperture()) {
      if (i < SIDE || i >= Stamp.PLANE - SIDE) {
        continue;
      }
      double beside = Math.min(p[i - 1] + p[i + 1], p[i - SIDE] + p[i + SIDE]) / 2;
      if (p[i] > 0.02 * light.flux() && 0.3 * p[i] > Math.max(0, beside) + 3 * plane.noise()) {
        return Fault.of(
            BAD_PIXELS,
            "a pixel of "
                + figure(p[i])
                + " nanomaggies in "
                + band.letter()
                + " is too sharp for a star: a cosmic ray or a hot pixel");
      }
    }
    return Optional.empty();
  }

  /**
   * One that is two pixels thick passes for a star's peak, and the band's profile shrinks onto it.
   */
  private static Optional<Fault> thickCosmicRay(Band band, Measurement source) {
    double fwhmArcsec = source.in(band).fit().profile().fwhm() * Camera.ARCSEC_PER_PIXEL;
    return fwhmArcsec < RAY_FWHM_ARCSEC && source.narrowing(band) > RAY_WIDTH_RATIO
        ? Fault.of(
            BAD_PIXELS,
            "the source is only "
                + figure(fwhmArcsec)
                + "″ wide in "
                + band.letter()
                + ", too sharp for a star: a cosmic ray or hot pixels")
        : Optional.empty();
  }

  private static Optional<Fault> negative(Band band, Light light) {
    return light.significance() < -NEGATIVE_SIGMAS
        ? Fault.of(
            BAD_PIXELS, "the flux in " + band.letter() + " is negative: " + figure(light.flux()))
        : Optional.empty();
  }

  private static Optional<Fault> absence(Measurement source) {
    return source.found() && source.white().significance() >= MIN_SIGNIFICANCE
        ? Optional.empty()
        : Fault.of(Status.NO_SOURCE, "no star stands out within 1.6″ of the centre");
  }
}
