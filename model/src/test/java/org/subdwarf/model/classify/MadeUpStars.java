package org.subdwarf.model.classify;

import java.util.SplittableRandom;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.sample.Example;
import org.subdwarf.model.sample.Examples;
import org.subdwarf.model.sample.Sample;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Camera;
import org.subdwarf.model.stamp.Stamp;

/** Round stars on plain noise, whose classes come in turn and have typical colours. */
public record MadeUpStars(int size, int first) implements Examples {
  private static final StarClass[] LABELS = {
    StarClass.HOT_SUBDWARF, StarClass.WHITE_DWARF, StarClass.OTHER
  };
  private static final double[][] MAGNITUDES = {
    {15.8, 16.0, 16.45, 16.8, 17.1},
    {18.9, 18.5, 18.65, 18.8, 19.0},
    {18.2, 17.0, 16.6, 16.45, 16.4}
  };

  public static Sample sample(int size) {
    return new Sample(
        new MadeUpStars(size, 0), new MadeUpStars(30, 3000), new MadeUpStars(0, 0), "Made up.");
  }

  @Override
  public Example get(int index, long view) {
    SplittableRandom random = new SplittableRandom(view).split();
    random = new SplittableRandom(random.nextLong() + first + index);
    float[] pixels = new float[Stamp.LENGTH];
    for (int band = 0; band < Stamp.BANDS; band++) {
      double magnitude = MAGNITUDES[index % 3][band] + 0.03 * random.nextGaussian();
      double peak = Math.pow(10, 0.4 * (22.5 - magnitude)) * 2 / (Math.PI * 10);
      for (int i = 0; i < Stamp.PLANE; i++) {
        double x = i % Stamp.SIDE - 23.6;
        double y = i / Stamp.SIDE - 23.4;
        double fall = 1 + (x * x + y * y) / 10;
        pixels[band * Stamp.PLANE + i] =
            (float)
                (peak / (fall * fall * fall)
                    + Camera.skyNoise(Band.values()[band]) * random.nextGaussian());
      }
    }
    return new Example(
        new Stamp(pixels),
        LABELS[index % 3],
        "",
        1,
        (first + index) * 0.01,
        10,
        Astrometry.NONE,
        0);
  }
}
