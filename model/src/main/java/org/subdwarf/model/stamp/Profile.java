package org.subdwarf.model.stamp;

/**
 * An elliptical Moffat profile of index 3, which is close to an SDSS star's and needs no powers.
 * Lengths are in pixels.
 *
 * @param e1 ellipticity along the axes
 * @param e2 ellipticity along the diagonals
 */
record Profile(double flux, double x, double y, double fwhm, double e1, double e2) {
  /** (FWHM / α)² = 4 (2^(1/3) − 1). */
  private static final double FWHM_SQUARED = 4 * (Math.cbrt(2) - 1);

  /** 1 / α². */
  double sharpness() {
    return FWHM_SQUARED / (fwhm * fwhm);
  }

  /** The central value for unit flux. */
  double unitPeak() {
    return 2 * sharpness() * Math.sqrt(1 - e1 * e1 - e2 * e2) / Math.PI;
  }

  /** The squared elliptical distance of an offset. */
  double distanceSquared(double dx, double dy) {
    return (1 + e1) * dx * dx + (1 - e1) * dy * dy + 2 * e2 * dx * dy;
  }

  /** The value at a pixel, as a fraction of the central value. */
  double falloff(int column, int row) {
    double t = 1 / (1 + sharpness() * distanceSquared(column - x, row - y));
    return t * t * t;
  }

  double ellipticity() {
    return Math.sqrt(e1 * e1 + e2 * e2);
  }

  Profile withFlux(double newFlux) {
    return new Profile(newFlux, x, y, fwhm, e1, e2);
  }

  Profile movedTo(double newX, double newY) {
    return new Profile(flux, newX, newY, fwhm, e1, e2);
  }

  Profile widened(double factor) {
    return new Profile(flux, x, y, fwhm * factor, e1, e2);
  }
}
