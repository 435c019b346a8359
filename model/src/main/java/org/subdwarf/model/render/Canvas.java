package org.subdwarf.model.render;

import java.util.random.RandomGenerator;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Camera;
import org.subdwarf.model.stamp.Stamp;

/** An image to draw on: {@code height} rows of {@code width} pixels from {@code offset} on. */
public record Canvas(float[] pixels, int offset, int width, int height) {
  /** A whole array as one image. */
  public static Canvas of(float[] pixels, int width) {
    return new Canvas(pixels, 0, width, pixels.length / width);
  }

  static Canvas of(Stamp stamp, Band band) {
    return new Canvas(stamp.pixels(), band.ordinal() * Stamp.PLANE, Stamp.SIDE, Stamp.SIDE);
  }

  /** Adds light to a pixel, with the noise of its photons. */
  void expose(int x, int y, double nanomaggies, Band band, RandomGenerator random) {
    double noise = Math.sqrt(Math.max(0, nanomaggies) * Camera.electron(band));
    pixels[offset + y * width + x] += (float) (nanomaggies + noise * random.nextGaussian());
  }
}
