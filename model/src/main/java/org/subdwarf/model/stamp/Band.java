package org.subdwarf.model.stamp;

import java.util.Locale;

/** The SDSS filters, in the order of a stamp's planes. */
public enum Band {
  U,
  G,
  R,
  I,
  Z;

  /** A/E(B−V) in ugriz (Schlafly and Finkbeiner 2011). */
  private static final double[] EXTINCTION = {4.239, 3.303, 2.285, 1.698, 1.263};

  /** The dimming by dust of this reddening. */
  public double extinctionMag(double ebv) {
    return EXTINCTION[ordinal()] * ebv;
  }

  public String letter() {
    return name().toLowerCase(Locale.ROOT);
  }
}
