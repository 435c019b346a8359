package org.subdwarf.model.render;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Camera;

/**
 * An elliptical Moffat profile: a star's image or, when wide, a galaxy's.
 *
 * @param beta the index; lower has stronger wings
 * @param axisRatio the minor axis over the major
 */
public record Psf(double fwhmPixels, double beta, double axisRatio, double angleRad) {
  /** Wings are drawn until they fall to this fraction of the sky's noise. */
  private static final double FAINTEST = 0.01;

  private static final double MAX_RADIUS = 60;

  /** One exposure's PSF in each band, drawn from the range of SDSS's seeing. */
  public static List<Psf> exposure(RandomGenerator random) {
    double arcsec = Math.clamp(1.25 * Math.exp(0.17 * random.nextGaussian()), 0.85, 2);
    double angle = random.nextDouble(Math.PI);
    double flattening = Math.abs(0.08 * random.nextGaussian());
    double beta = random.nextDouble(2.7, 4);
    List<Psf> bands = new ArrayList<>();
    for (Band band : Band.values()) {
      double seeing = arcsec * Camera.relativeSeeing(band) * Math.exp(0.07 * random.nextGaussian());
      bands.add(
          new Psf(
              Math.max(0.8, seeing) / Camera.ARCSEC_PER_PIXEL,
              beta * random.nextDouble(0.92, 1.08),
              Math.max(0.7, 1 - flattening - Math.abs(0.04 * random.nextGaussian())),
              angle + 0.5 * random.nextGaussian()));
    }
    return bands;
  }

  /** Adds a source, with its photon noise, at a zero-based pixel position on or off the canvas. */
  public void draw(
      Canvas canvas, double x, double y, double nanomaggies, Band band, RandomGenerator random) {
    double alpha = fwhmPixels / (2 * Math.sqrt(Math.pow(2, 1 / beta) - 1));
    double peak = nanomaggies * (beta - 1) / (Math.PI * alpha * alpha);
    double contrast = Math.max(1e3, peak / (FAINTEST * Camera.skyNoise(band)));
    double limit = Math.pow(contrast, 1 / beta);
    double reach = Math.min(MAX_RADIUS, alpha * Math.sqrt(limit / axisRatio));
    double cos = Math.cos(angleRad) / alpha;
    double sin = Math.sin(angleRad) / alpha;
    for (int row = (int) Math.max(0, y - reach); row < canvas.height() && row <= y + reach; row++) {
      for (int column = (int) Math.max(0, x - reach);
          column < canvas.width() && column <= x + reach;
          column++) {
        double along = (column - x) * cos + (row - y) * sin;
        double across = (row - y) * cos - (column - x) * sin;
        double base = 1 + along * along * axisRatio + across * across / axisRatio;
        if (base < limit) {
          canvas.expose(column, row, peak * Math.pow(base, -beta), band, random);
        }
      }
    }
  }
}
