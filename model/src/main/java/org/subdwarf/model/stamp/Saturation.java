package org.subdwarf.model.stamp;

import static org.subdwarf.model.stamp.Fault.figure;
import static org.subdwarf.model.stamp.Status.SATURATED;

import java.util.Optional;

/**
 * Recognises saturated stars. SDSS interpolates over saturated pixels, so the usual sign is not a
 * high peak but a bright star with a dented or spread core. Arrays are by band, in nanomaggies.
 */
final class Saturation {
  private static final int[] CORE = Disc.around(Stamp.CENTRE, Stamp.CENTRE, 7);

  /** Just above the highest pixel of six real fields. */
  private static final double[] FULL_WELL = {700, 280, 300, 380, 2400};

  /** The least flux that is left of a saturated star. */
  private static final double[] BRIGHT = {2000, 600, 600, 600, 4000};

  /** A misshapen source of this many times that flux is saturated, pair or not. */
  private static final double SURELY_SATURATED = 4;

  /** Unsaturated stars reach 0.11. */
  private static final double MAX_MISFIT = 0.15;

  /** A star's flux over its peak; a cosmic ray's is less. */
  private static final double MIN_AREA = 4;

  private static final int PLATEAU_PIXELS = 5;
  private static final double PLATEAU_SIGMAS = 20;

  /** A stamp with this many times a bright star's flux holds spikes and bleed trails. */
  private static final double GLARE = 10;

  private static final double LEAST_SHARE_IN_GLARE = 0.03;

  private Saturation() {}

  static Optional<Fault> in(Band band, Plane plane, Measurement source) {
    Light light = source.in(band);
    int b = band.ordinal();
    float peak = 0;
    int atPeak = 0;
    for (int i : CORE) {
      if (plane.pixels()[i] > peak) {
        peak = plane.pixels()[i];
        atPeak = 0;
      }
      atPeak += plane.pixels()[i] == peak ? 1 : 0;
    }
    String where = " in " + band.letter();
    boolean bright = light.flux() > BRIGHT[b] && light.flux() > MIN_AREA * peak;
    if (bright && peak > FULL_WELL[b]) {
      return Fault.of(SATURATED, "the peak of " + figure(peak) + where + " is past the full well");
    }
    if (atPeak >= PLATEAU_PIXELS && peak > PLATEAU_SIGMAS * plane.noise()) {
      return Fault.of(SATURATED, atPeak + " pixels are clipped at " + figure(peak) + where);
    }
    if (bright && light.misfit() > MAX_MISFIT && !couldBeAPair(band, source)) {
      return Fault.of(
          SATURATED,
          "the star is bright, and its core is "
              + Math.round(100 * light.misfit())
              + "% off a star's shape"
              + where);
    }
    double total = plane.total();
    if (total > GLARE * BRIGHT[b] && light.flux() < LEAST_SHARE_IN_GLARE * total) {
      return Fault.of(SATURATED, "the centre lies in the glare of a saturated star" + where);
    }
    return Optional.empty();
  }

  /** A close pair is misshapen in u or z too, which saturate last. */
  private static boolean couldBeAPair(Band band, Measurement source) {
    Light light = source.in(band);
    double unsaturated = Math.max(source.in(Band.U).misfit(), source.in(Band.Z).misfit());
    return light.flux() < SURELY_SATURATED * BRIGHT[band.ordinal()]
        && light.misfit() < 2 * unsaturated;
  }
}
