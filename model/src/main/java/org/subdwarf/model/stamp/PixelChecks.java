package org.subdwarf.model.stamp;

import static org.subdwarf.model.stamp.Fault.figure;
import static org.subdwarf.model.stamp.Stamp.SIDE;
import static org.subdwarf.model.stamp.Status.BAD_PIXELS;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Whether a stamp holds calibrated SDSS pixels at all. */
final class PixelChecks {
  private static final int[] CORE = Disc.around(Stamp.CENTRE, Stamp.CENTRE, 5);

  /** A real pixel is now and then exactly 0. */
  private static final int MAX_ZEROS_IN_CORE = 2;

  /** No SDSS pixel comes near this many nanomaggies, of either sign. */
  private static final double MAX_PIXEL = 1e5;

  private static final double MIN_NOISE_RATIO = 0.35;
  private static final double MAX_NOISE_RATIO = 2.5;
  private static final double MAX_BAND_NOISE_RATIO = 3.2;

  /** SDSS's sky is quietest in g, so no other band has less than this much of its noise. */
  private static final double MIN_NOISE_OVER_G = 0.8;

  private static final double MAX_SKY_SIGMAS = 12;

  private PixelChecks() {}

  static Optional<Fault> damage(Stamp stamp, List<Plane> planes) {
    for (Band band : Band.values()) {
      Plane plane = planes.get(band.ordinal());
      if (!(plane.noise() > 0)) {
        return Fault.of(BAD_PIXELS, "the " + band.letter() + " band is empty: it has no sky noise");
      }
      int zeros = 0;
      for (int i : CORE) {
        float value = stamp.at(band, i / SIDE, i % SIDE);
        if (!Float.isFinite(value)) {
          return Fault.of(BAD_PIXELS, "the core holds " + value + " in " + band.letter());
        }
        zeros += value == 0 ? 1 : 0;
      }
      if (zeros > MAX_ZEROS_IN_CORE) {
        return Fault.of(
            BAD_PIXELS, zeros + " pixels of the core are 0 or off the frame in " + band.letter());
      }
      for (float value : plane.pixels()) {
        if (Math.abs(value) > MAX_PIXEL) {
          return Fault.of(
              BAD_PIXELS,
              "a pixel is " + figure(value) + " in " + band.letter() + "; expected nanomaggies");
        }
      }
    }
    return Optional.empty();
  }

  /** The sky's noise and level give away other units, another order of bands, and raw frames. */
  static Optional<Fault> calibration(List<Plane> planes) {
    double[] ratios = new double[Stamp.BANDS];
    Arrays.setAll(ratios, b -> noiseRatio(planes.get(b), Band.values()[b]));
    double typical = Arrays.stream(ratios).sorted().toArray()[Stamp.BANDS / 2];
    if (typical < MIN_NOISE_RATIO || typical > MAX_NOISE_RATIO) {
      return Fault.of(
          BAD_PIXELS,
          "the sky's noise is "
              + figure(typical)
              + " times SDSS's: the pixels are not in nanomaggies, or the field is too crowded");
    }
    double noiseInG = ratios[Band.G.ordinal()] * Camera.skyNoise(Band.G);
    for (Band band : Band.values()) {
      Plane plane = planes.get(band.ordinal());
      double ratio = ratios[band.ordinal()];
      if (Math.max(ratio / typical, typical / ratio) > MAX_BAND_NOISE_RATIO
          || ratio * Camera.skyNoise(band) < MIN_NOISE_OVER_G * noiseInG) {
        return Fault.of(
            BAD_PIXELS,
            "the sky's noise in "
                + band.letter()
                + " is "
                + figure(ratio)
                + " times SDSS's; expected nanomaggies, in the order ugriz");
      }
      if (Math.abs(plane.sky()) > MAX_SKY_SIGMAS * plane.noise()) {
        return Fault.of(
            BAD_PIXELS,
            "the sky is at "
                + figure(plane.sky())
                + " in "
                + band.letter()
                + "; expected it to be subtracted");
      }
    }
    return Optional.empty();
  }

  /** Whether a whole side of some band is missing. */
  static boolean atEdge(List<Plane> planes) {
    int last = SIDE - 1;
    return planes.stream()
        .anyMatch(plane ->
            missing(plane, 0, 1)
                || missing(plane, last * SIDE, 1)
                || missing(plane, 0, SIDE)
                || missing(plane, last, SIDE));
  }

  private static double noiseRatio(Plane plane, Band band) {
    double usual = Camera.skyNoise(band);
    return plane.noise() < 1.5 * usual ? plane.noise() / usual : Math.max(1, plane.grain() / usual);
  }

  private static boolean missing(Plane plane, int start, int stride) {
    for (int k = 0; k < SIDE; k++) {
      if (!Float.isNaN(plane.pixels()[start + k * stride])) {
        return false;
      }
    }
    return true;
  }
}
