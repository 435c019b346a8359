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
  private static final int[] CORE = Disc.around(Stamp.CENTRE, Stamp.CENTRE, 7);

  private static final double MIN_SIGNIFICANCE = 7;
  private static final double NEGATIVE_SIGMAS = 8;
  private static final double MAX_NEIGHBOUR_SHARE = 0.02;
  private static final double MAX_ELLIPTICITY = 0.35;
  private static final double MAX_FWHM_ARCSEC = 1.85;
  private static final double MAX_MISFIT = 0.1;

  private SourceChecks() {}

  static Optional<Fault> fault(List<Plane> planes, Measurement source) {
    return inAnyBand(band -> Saturation.in(band, planes.get(band.ordinal()), source))
        .or(() -> inAnyBand(band -> cosmicRay(band, planes.get(band.ordinal()), source.in(band))))
        .or(() -> inAnyBand(band -> negative(band, source.in(band))))
        .or(() -> absence(source));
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
    return flags;
  }

  private static Optional<Fault> inAnyBand(Function<Band, Optional<Fault>> check) {
    return Arrays.stream(Band.values()).map(check).flatMap(Optional::stream).findFirst();
  }

  /** In the best seeing, the pixels on either side of a star's peak still hold half of it. */
  private static Optional<Fault> cosmicRay(Band band, Plane plane, Light light) {
    float[] p = plane.pixels();
    for (int i : CORE) {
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
