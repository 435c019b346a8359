package org.subdwarf.model.stamp;

import java.util.Arrays;
import org.apache.commons.math3.util.FastMath;

/** The central star's flux and its error in each band, in nanomaggies; NaN where unmeasured. */
public record Photometry(double[] flux, double[] fluxError) {
  private static final double ZERO_POINT = 22.5;
  private static final double POGSON = 2.5 / Math.log(10);

  /** SDSS's softening of asinh magnitudes (Stoughton et al. 2002), in nanomaggies. */
  private static final double[] SOFTENING = {0.14, 0.09, 0.12, 0.18, 0.74};

  static Photometry unmeasured() {
    double[] unknown = new double[Stamp.BANDS];
    Arrays.fill(unknown, Double.NaN);
    return new Photometry(unknown, unknown);
  }

  /** The flux of an SDSS catalogue magnitude: the inverse of {@link #asinhMagnitude}. */
  public static double nanomaggies(Band band, double asinhMagnitude) {
    double b = SOFTENING[band.ordinal()];
    return 2 * b * Math.sinh((ZERO_POINT - asinhMagnitude) / POGSON - Math.log(b));
  }

  /** NaN unless the flux is positive. */
  public double magnitude(Band band) {
    double nanomaggies = flux[band.ordinal()];
    return nanomaggies > 0 ? ZERO_POINT - 2.5 * Math.log10(nanomaggies) : Double.NaN;
  }

  /** The magnitude as SDSS's catalogue defines it, which is finite at any flux. */
  public double asinhMagnitude(Band band) {
    double b = SOFTENING[band.ordinal()];
    return ZERO_POINT - POGSON * (FastMath.asinh(flux[band.ordinal()] / (2 * b)) + Math.log(b));
  }

  /** The error of {@link #asinhMagnitude}. */
  public double magnitudeError(Band band) {
    int i = band.ordinal();
    return POGSON * fluxError[i] / Math.hypot(flux[i], 2 * SOFTENING[i]);
  }

  /** The first band's asinh magnitude less the second's. */
  public double colour(Band bluer, Band redder) {
    return asinhMagnitude(bluer) - asinhMagnitude(redder);
  }
}
