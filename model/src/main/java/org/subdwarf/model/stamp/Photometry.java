package org.subdwarf.model.stamp;

/** The central star's flux and its error in each band, in nanomaggies; NaN where unmeasured. */
public record Photometry(double[] flux, double[] fluxError) {
  /** NaN unless the flux is positive. */
  public double magnitude(Band band) {
    double nanomaggies = flux[band.ordinal()];
    return nanomaggies > 0 ? 22.5 - 2.5 * Math.log10(nanomaggies) : Double.NaN;
  }
}
