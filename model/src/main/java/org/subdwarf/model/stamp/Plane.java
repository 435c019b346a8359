package org.subdwarf.model.stamp;

import static org.subdwarf.model.stamp.Stamp.CENTRE;
import static org.subdwarf.model.stamp.Stamp.PLANE;
import static org.subdwarf.model.stamp.Stamp.SIDE;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One image of a stamp with its sky level taken off. Missing pixels (off the frame, or not finite)
 * are NaN.
 *
 * @param sky the level that was taken off
 * @param noise the standard deviation of a sky pixel; 0 for an empty plane
 */
record Plane(float[] pixels, double sky, double noise) {

  private static final double STAR_RADIUS = 12;
  private static final int[] OUTSKIRTS =
      IntStream.range(0, PLANE).filter(i -> offCentre(i % SIDE, i / SIDE) > STAR_RADIUS).toArray();
  private static final int SAMPLING = 19;
  private static final double CLIP = 3;

  /** The standard deviation of a normal distribution that is clipped at 3σ. */
  private static final double CLIPPED_SIGMA = 0.9866;

  /** The lower quartile of the size of unit noise's second differences. */
  private static final double QUARTILE_OF_ROUGHNESS = 0.3186 * Math.sqrt(6);

  static double offCentre(double x, double y) {
    return Math.sqrt((x - CENTRE) * (x - CENTRE) + (y - CENTRE) * (y - CENTRE));
  }

  static Plane of(Stamp stamp, Band band) {
    float[] pixels = new float[PLANE];
    int start = band.ordinal() * PLANE;
    for (int i = 0; i < PLANE; i++) {
      float value = stamp.pixels()[start + i];
      pixels[i] = value != 0 && Float.isFinite(value) ? value : Float.NaN;
    }
    return levelled(pixels);
  }

  /** The mean of the bands, weighted for the best signal from a star of flat spectrum. */
  static Plane white(List<Plane> bands) {
    double total = bands.stream().mapToDouble(band -> 1 / (band.noise * band.noise)).sum();
    float[] sum = new float[PLANE];
    for (Plane band : bands) {
      float weight = (float) (1 / (band.noise * band.noise * total));
      for (int i = 0; i < PLANE; i++) {
        sum[i] += weight * band.pixels[i];
      }
    }
    return new Plane(sum, 0, 1 / Math.sqrt(total));
  }

  /** The noise without the share that a crowd or a bright star's wings add to it. */
  double grain() {
    double[] roughness =
        IntStream.range(1, PLANE / 3 - 1)
            .mapToDouble(k -> Math.abs(pixels[3 * k - 1] - 2 * pixels[3 * k] + pixels[3 * k + 1]))
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    return roughness.length == 0
        ? noise
        : Math.min(noise, roughness[roughness.length / 4] / QUARTILE_OF_ROUGHNESS);
  }

  /** The sum of the pixels that are there. */
  double total() {
    double sum = 0;
    for (float value : pixels) {
      sum += Float.isNaN(value) ? 0 : value;
    }
    return sum;
  }

  /** Starts from the quantiles of a few pixels, then takes clipped moments of them all. */
  private static Plane levelled(float[] pixels) {
    float[] few = new float[OUTSKIRTS.length / SAMPLING + 1];
    int count = 0;
    for (int i = 0; i < OUTSKIRTS.length; i += SAMPLING) {
      if (!Float.isNaN(pixels[OUTSKIRTS[i]])) {
        few[count++] = pixels[OUTSKIRTS[i]];
      }
    }
    Arrays.sort(few, 0, count);
    double sky = few[count / 2];
    // Neighbours only add light, so the faint side gives the noise.
    double noise = sky - few[count * 16 / 100];
    for (int round = 0; round < 3 && noise > 0; round++) {
      double sum = 0;
      double squares = 0;
      int kept = 0;
      for (int i : OUTSKIRTS) {
        double deviation = pixels[i] - sky;
        if (Math.abs(deviation) < CLIP * noise) {
          sum += deviation;
          squares += deviation * deviation;
          kept++;
        }
      }
      double mean = sum / kept;
      sky += mean;
      noise = Math.sqrt(Math.max(0, squares / kept - mean * mean)) / CLIPPED_SIGMA;
    }
    for (int i = 0; i < PLANE; i++) {
      pixels[i] -= (float) sky;
    }
    return new Plane(pixels, sky, noise);
  }
}
