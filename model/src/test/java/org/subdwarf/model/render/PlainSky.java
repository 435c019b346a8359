package org.subdwarf.model.render;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Camera;
import org.subdwarf.model.stamp.Photometry;
import org.subdwarf.model.stamp.Stamp;

/** Stamps of Gaussian sky with stars drawn on them, for tests that need no real frame. */
public final class PlainSky {
  /** A hot subdwarf's magnitudes in ugriz. */
  public static final double[] SUBDWARF = {16.25, 16.5, 16.98, 17.33, 17.66};

  public static final Psf SEEING = new Psf(3.3, 3.2, 1, 0);

  private final RandomGenerator random;

  public PlainSky(long seed) {
    random = new SplittableRandom(seed);
  }

  public Stamp blank() {
    float[] pixels = new float[Stamp.LENGTH];
    for (Band band : Band.values()) {
      System.arraycopy(
          noise(band, Stamp.PLANE), 0, pixels, band.ordinal() * Stamp.PLANE, Stamp.PLANE);
    }
    return new Stamp(pixels);
  }

  public Stamp star(double... magnitudes) {
    return add(blank(), SEEING, 0, magnitudes);
  }

  /** Draws a source this many pixels to the right of the centre. */
  public Stamp add(Stamp stamp, Psf psf, double offset, double... magnitudes) {
    for (Band band : Band.values()) {
      double flux = Photometry.nanomaggies(band, magnitudes[band.ordinal()]);
      psf.draw(Canvas.of(stamp, band), 23.7 + offset, 23.4, flux, band, random);
    }
    return stamp;
  }

  public Renderer renderer() {
    List<float[]> planes =
        Arrays.stream(Band.values()).map(band -> noise(band, SkyTile.SIDE * SkyTile.SIDE)).toList();
    return new Renderer(List.of(new SkyTile(planes)));
  }

  private float[] noise(Band band, int count) {
    float[] pixels = new float[count];
    for (int i = 0; i < count; i++) {
      pixels[i] = (float) random.nextGaussian(0, Camera.skyNoise(band));
    }
    return pixels;
  }
}
