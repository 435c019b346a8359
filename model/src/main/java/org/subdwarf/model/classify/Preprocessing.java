package org.subdwarf.model.classify;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Photometry;
import org.subdwarf.model.stamp.Stamp;

/**
 * How a stamp becomes a model's input.
 *
 * @param bands the letters of the bands that are read, in the order ugriz; the others become 0
 * @param magnitudes whether the heads read the measured magnitudes beside the backbone's features
 */
public record Preprocessing(String bands, Stretch stretch, boolean magnitudes) {
  public static final String ALL_BANDS = "ugriz";

  /** What is done to a pixel in nanomaggies. */
  public enum Stretch {
    /** asinh(x / 0.1) / 2. */
    ASINH,
    NONE
  }

  /** Colours far beyond this, in magnitudes, are compressed. */
  private static final double COLOUR_SCALE = 0.5;

  /** The stretch at each float whose low 16 bits are 0. Between them a line is good to 4e-6. */
  private static final float[] ASINH_TABLE = asinhTable();

  public Preprocessing {
    String given = bands;
    String letters = given.toLowerCase(Locale.ROOT).replaceAll("[, ]", "");
    if (!letters.matches("[ugriz]+")) {
      throw new InputException(
          "'" + given + "' does not name bands. Use letters of ugriz, such as gri.");
    }
    bands = ALL_BANDS.replaceAll("[^" + letters + "]", "");
  }

  /** The backbone's input. Pixels that are not finite become 0, like those off the frame. */
  public float[] pixels(Stamp stamp) {
    float[] raw = stamp.pixels();
    float[] input = new float[Stamp.LENGTH];
    for (Band band : used()) {
      int from = band.ordinal() * Stamp.PLANE;
      for (int i = from; i < from + Stamp.PLANE; i++) {
        if (Float.isFinite(raw[i])) {
          input[i] = stretch == Stretch.ASINH ? asinh(raw[i]) : raw[i];
        }
      }
    }
    return input;
  }

  /** The number of values that {@link #headInputs} adds to the features. */
  public int measurements() {
    return magnitudes ? 2 * bands.length() : 0;
  }

  /** For each star its features, its colours, one magnitude, and each band's error. */
  public List<float[]> headInputs(List<float[]> features, List<Photometry> photometry) {
    return IntStream.range(0, features.size())
        .mapToObj(i -> headInput(features.get(i), photometry.get(i)))
        .toList();
  }

  private float[] headInput(float[] features, Photometry photometry) {
    float[] input = Arrays.copyOf(features, features.length + measurements());
    if (magnitudes) {
      List<Band> used = used();
      int at = features.length;
      for (int i = 1; i < used.size(); i++) {
        input[at++] =
            (float) asinhOf(photometry.colour(used.get(i - 1), used.get(i)) / COLOUR_SCALE);
      }
      input[at++] = (float) photometry.asinhMagnitude(used.contains(Band.G) ? Band.G : used.get(0));
      for (Band band : used) {
        // Below about 0.01 mag, calibration matters more than noise.
        input[at++] = (float) Math.log(Math.hypot(photometry.magnitudeError(band), 0.01));
      }
    }
    return input;
  }

  private List<Band> used() {
    return Arrays.stream(Band.values()).filter(band -> bands.contains(band.letter())).toList();
  }

  private static float asinh(float x) {
    int bits = Float.floatToRawIntBits(x);
    int entry = bits >>> 16 & 0x7fff;
    float below = ASINH_TABLE[entry];
    float size = below + (ASINH_TABLE[entry + 1] - below) * (bits & 0xffff) * 0x1p-16f;
    return Float.intBitsToFloat(Float.floatToRawIntBits(size) | bits & Integer.MIN_VALUE);
  }

  private static float[] asinhTable() {
    float[] table = new float[(Float.floatToRawIntBits(Float.POSITIVE_INFINITY) >>> 16) + 1];
    for (int i = 0; i < table.length; i++) {
      table[i] =
          (float) (asinhOf(Math.min(Float.intBitsToFloat(i << 16), Float.MAX_VALUE) / 0.1) / 2);
    }
    return table;
  }

  private static double asinhOf(double x) {
    return Math.copySign(Math.log(Math.abs(x) + Math.sqrt(x * x + 1)), x);
  }
}
