package org.subdwarf.model.gaia;

import java.util.Arrays;

/** The four accounts of a star, with their probabilities once its parallax is known. */
public record Posterior(double subdwarf, double whiteDwarf, double luminousHot, double notHot) {
  /** A Balmer jump this strong is usual on the horizontal branch and rare in subdwarfs. */
  private static final double BALMER_JUMP_U_G = 0.25;

  private static final double LUMINOUS_WITH_JUMP = 0.3;
  private static final double LUMINOUS_WITHOUT = 0.02;

  /** No image is so sure that a parallax cannot overrule it. */
  private static final double LEAST_WHITE_DWARF_SHARE = 1e-4;

  private static final double FADE_MAG = 0.5;
  private static final double BRIGHTEST_ABS_G = -10;
  private static final double FAINTEST_ABS_G = 25;
  private static final double WINDOW_SIGMAS = 6;
  private static final int STEPS = 400;

  /**
   * Updates the images' probabilities by a parallax. Each account predicts a distribution of M_G,
   * and so of the true parallax, and is weighed by how likely that makes the measured one. A
   * negative or noisy parallax is evidence like any other.
   *
   * <p>The labels hold almost no luminous hot stars, so the network cannot give them a share; they
   * get a fixed one here. Without it, ruling out a white dwarf would leave only a subdwarf.
   */
  static Posterior of(double pHot, double pSubdwarf, double uMinusG, Astrometry star) {
    double error = star.widenedErrorMas();
    double from = absG(star, star.parallaxMas() - WINDOW_SIGMAS * error);
    double to = absG(star, Math.max(0, star.parallaxMas()) + WINDOW_SIGMAS * error);
    double[] absG = new double[STEPS];
    double[] chiSquared = new double[STEPS];
    for (int i = 0; i < STEPS; i++) {
      absG[i] = from + (to - from) * (i + 0.5) / STEPS;
      double parallax = Math.pow(10, (absG[i] - star.gMag() + 10) / 5);
      chiSquared[i] = Math.min(1e300, Math.pow((parallax - star.parallaxMas()) / error, 2));
    }
    double best = Arrays.stream(chiSquared).min().orElseThrow();
    boolean jump = uMinusG > BALMER_JUMP_U_G;
    double subdwarf = 0;
    double whiteDwarf = 0;
    double luminous = 0;
    double notHot = 0;
    for (int i = 0; i < STEPS; i++) {
      double likelihood = Math.exp((best - chiSquared[i]) / 2);
      subdwarf += likelihood * normal(absG[i], 4.3, 0.85);
      whiteDwarf += likelihood * normal(absG[i], 10.5, 1.5);
      luminous += likelihood * luminousHot(absG[i], jump);
      notHot += likelihood * upTo(absG[i], 12);
    }
    subdwarf *= pSubdwarf;
    whiteDwarf *= Math.max(pHot - pSubdwarf, LEAST_WHITE_DWARF_SHARE * pHot);
    luminous *= pHot * (jump ? LUMINOUS_WITH_JUMP : LUMINOUS_WITHOUT);
    notHot = notHot * Math.max(0, 1 - pHot) + Double.MIN_NORMAL;
    double sum = subdwarf + whiteDwarf + luminous + notHot;
    return new Posterior(subdwarf / sum, whiteDwarf / sum, luminous / sum, notHot / sum);
  }

  private static double absG(Astrometry star, double parallaxMas) {
    double absG = star.gMag() + 5 * Math.log10(Math.max(0, parallaxMas)) - 10;
    return Math.clamp(absG, BRIGHTEST_ABS_G, FAINTEST_ABS_G);
  }

  /**
   * Stars with a Balmer jump fade out past M_G = 2, because the horizontal branch runs on into the
   * subdwarfs: past a sharp edge, its hottest stars would be certain subdwarfs.
   */
  private static double luminousHot(double absG, boolean jump) {
    double beyond = (absG - 2) / FADE_MAG;
    return jump && beyond > 0 ? upTo(2, 2) * Math.exp(-beyond * beyond / 2) : upTo(absG, 2);
  }

  private static double normal(double x, double mean, double sigma) {
    double z = (x - mean) / sigma;
    return Math.exp(-z * z / 2) / (sigma * Math.sqrt(2 * Math.PI));
  }

  /**
   * Uniform from −1 to the given M_G. A faint tail runs on beyond −1: were there none, the
   * subdwarfs' far fainter one would claim every supergiant.
   */
  private static double upTo(double absG, double faintest) {
    double density = absG < -1 ? 0.01 * Math.exp(absG + 1) : 1;
    return absG > faintest ? 0 : density / (faintest + 1);
  }
}
