package org.subdwarf.model.stamp;

/** Typical figures of the SDSS camera and its calibrated frames. */
public final class Camera {
  public static final double ARCSEC_PER_PIXEL = 0.396;

  private static final double[] SKY_NOISE = {0.044, 0.017, 0.029, 0.051, 0.18};
  private static final double[] ELECTRON = {0.006, 0.001, 0.0011, 0.0013, 0.007};
  private static final double[] SEEING = {1.11, 1.06, 0.94, 0.89, 0.92};

  private Camera() {}

  /** The noise of a pixel of blank sky, in nanomaggies. */
  public static double skyNoise(Band band) {
    return SKY_NOISE[band.ordinal()];
  }

  /** The nanomaggies that one detected photon stands for. */
  public static double electron(Band band) {
    return ELECTRON[band.ordinal()];
  }

  /** A star's width in this band over its width in the sum of the bands. */
  public static double relativeSeeing(Band band) {
    return SEEING[band.ordinal()];
  }
}
