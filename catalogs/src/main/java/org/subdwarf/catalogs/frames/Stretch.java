package org.subdwarf.catalogs.frames;

/** How brightness maps to grey. */
public enum Stretch {
  /** Linear in the noise and logarithmic in the star (Lupton et al. 2004). */
  ASINH,
  LINEAR,
  SQRT,
  LOG;

  /**
   * Maps 0 to black and {@code white} to 1.
   *
   * @param noise the brightness up to which ASINH and LOG stay nearly linear
   */
  double apply(double value, double white, double noise) {
    return curve(Math.max(0, value) / noise) / curve(white / noise);
  }

  private double curve(double x) {
    return switch (this) {
      case ASINH -> Math.log(x / 4 + Math.sqrt(x * x / 16 + 1));
      case LINEAR -> x;
      case SQRT -> Math.sqrt(x);
      case LOG -> Math.log1p(x);
    };
  }
}
