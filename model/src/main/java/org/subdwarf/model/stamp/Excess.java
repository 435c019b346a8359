package org.subdwarf.model.stamp;

/**
 * Light that a fitted profile misses, as a share of the profile's flux.
 *
 * @param error its standard deviation
 */
record Excess(double share, double error) {
  /** What is expected of an unseen star: real PSFs differ this much from the profile. */
  static final Excess UNKNOWN = new Excess(0, 0.025);

  /** How much the share differs between the bands of one exposure. */
  private static final double BETWEEN_BANDS = 0.012;

  /** What this, seen in the sum of the bands, leads one to expect in each. */
  Excess inOneBand() {
    return new Excess(share, BETWEEN_BANDS);
  }

  /** Weighs this expectation against a sum of residuals and its variance. */
  Excess given(double missed, double variance, double flux) {
    double doubt = error * error * flux * flux;
    double gain = error * error * flux / (doubt + variance + Double.MIN_NORMAL);
    return new Excess(
        share + gain * (missed - share * flux), error * Math.sqrt(Math.max(0, 1 - gain * flux)));
  }
}
