package org.subdwarf.model.train;

/**
 * The size of each step.
 *
 * @param oneCycle whether the learning rate warms up and then falls along a cosine
 */
record Pace(int batch, double learningRate, boolean oneCycle) {
  private static final double WARM_UP = 0.1;
  private static final double FINE_TUNING = 0.2;
  private static final double MANY_STARS = 1000;

  /**
   * For weights that are already trained, which full steps would undo. Adam's steps are as long for
   * a few stars as for many, so they are shortened for a small sample.
   */
  Pace gentler(int stars) {
    return new Pace(
        batch, FINE_TUNING * Math.min(1, Math.sqrt(stars / MANY_STARS)) * learningRate, oneCycle);
  }

  /** The learning rate once this share of the steps is done. */
  double rate(double done) {
    if (!oneCycle) {
      return learningRate;
    }
    double falling = (1 + Math.cos(Math.PI * (done - WARM_UP) / (1 - WARM_UP))) / 2;
    return learningRate * (done < WARM_UP ? done / WARM_UP : falling);
  }
}
