package org.subdwarf.catalogs.archive;

/**
 * The paper's cuts in Gaia's data quality (Eq. 18) and in the HR diagram (Eq. 19).
 *
 * @param curveShiftMag moves Eq. 19's cubic towards fainter stars
 */
public record HrCuts(
    double minParallaxOverError,
    double maxColourError,
    double minBpRp,
    double maxBpRp,
    double minAbsG,
    double maxAbsG,
    double curveShiftMag) {
  public static final HrCuts PAPER = new HrCuts(5, 0.05, -0.7, 0.7, -1, 7, 0);

  /** A star is selected only if it is fainter than this at its colour. */
  public double curveAbsG(double bpRp) {
    return ((11.2 * bpRp - 10.8) * bpRp + 8.1) * bpRp + 0.4 + curveShiftMag;
  }
}
