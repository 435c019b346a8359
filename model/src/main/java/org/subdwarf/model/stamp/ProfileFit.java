package org.subdwarf.model.stamp;

import static org.subdwarf.model.stamp.Stamp.SIDE;

import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.DecompositionSolver;

/**
 * A profile fitted by Gauss-Newton steps. Gaussian priors hold its centre and shape where the star
 * is too faint to show them, which is what keeps the noise low in u and z.
 */
record ProfileFit(Profile profile, double fluxError, double widthError) {
  /** Flux, x, y, log width, e1 and e2. */
  private static final int PARAMETERS = 6;

  private static final int MAX_STEPS = 8;
  private static final double SETTLED = 0.015;
  private static final double MIN_FWHM = 1;
  private static final double MAX_FWHM = 20;
  private static final double MAX_E = 0.65;

  /** Keeps the equations solvable when no pixel constrains the flux. */
  private static final double FLUX_FREEDOM = 1e9;

  /** An expected profile, and how far its centre, log width and ellipticity may stray. */
  record Prior(Profile expected, double centreSigma, double widthSigma, double shapeSigma) {}

  /** Pixels to fit: where they are, their values, and their inverse variances. */
  record Pixels(int[] indices, double[] values, double[] weights) {}

  static ProfileFit of(Pixels pixels, Profile start, Prior prior) {
    Profile profile = start;
    for (int step = 1; ; step++) {
      double[][] normal = new double[PARAMETERS][PARAMETERS];
      double[] gradient = new double[PARAMETERS];
      addPixels(pixels, profile, normal, gradient);
      addPrior(prior, profile, normal, gradient);
      DecompositionSolver solver =
          new CholeskyDecomposition(new Array2DRowRealMatrix(normal, false), 1, 0).getSolver();
      double[] change = solver.solve(new ArrayRealVector(gradient, false)).toArray();
      profile = moved(profile, change);
      double shift = Math.max(Math.abs(change[1]), Math.abs(change[2])) / profile.fwhm();
      if (step == MAX_STEPS || Math.max(shift, Math.abs(change[3])) < SETTLED) {
        return new ProfileFit(profile, error(solver, 0), error(solver, 3));
      }
    }
  }

  private static double error(DecompositionSolver solver, int parameter) {
    var unit = new ArrayRealVector(PARAMETERS);
    unit.setEntry(parameter, 1);
    return Math.sqrt(solver.solve(unit).getEntry(parameter));
  }

  private static void addPixels(Pixels pixels, Profile p, double[][] normal, double[] gradient) {
    double sharpness = p.sharpness();
    double unitPeak = p.unitPeak();
    double roundness = 1 / (1 - p.e1() * p.e1() - p.e2() * p.e2());
    double[] slope = new double[PARAMETERS];
    for (int k = 0; k < pixels.indices.length; k++) {
      int row = pixels.indices[k] / SIDE;
      double dx = pixels.indices[k] % SIDE - p.x();
      double dy = row - p.y();
      double distance = p.distanceSquared(dx, dy);
      double t = 1 / (1 + sharpness * distance);
      slope[0] = unitPeak * t * t * t;
      double model = p.flux() * slope[0];
      double fall = 3 * model * t * sharpness;
      slope[1] = 2 * fall * ((1 + p.e1()) * dx + p.e2() * dy);
      slope[2] = 2 * fall * ((1 - p.e1()) * dy + p.e2() * dx);
      slope[3] = 2 * (fall * distance - model);
      slope[4] = -fall * (dx * dx - dy * dy) - model * p.e1() * roundness;
      slope[5] = -fall * 2 * dx * dy - model * p.e2() * roundness;
      double residual = pixels.values[k] - model;
      for (int i = 0; i < PARAMETERS; i++) {
        double weighted = pixels.weights[k] * slope[i];
        gradient[i] += weighted * residual;
        double[] line = normal[i];
        for (int j = 0; j < PARAMETERS; j++) {
          line[j] += weighted * slope[j];
        }
      }
    }
  }

  private static void addPrior(Prior prior, Profile p, double[][] normal, double[] gradient) {
    Profile e = prior.expected;
    double[] pull = {
      0,
      e.x() - p.x(),
      e.y() - p.y(),
      Math.log(e.fwhm() / p.fwhm()),
      e.e1() - p.e1(),
      e.e2() - p.e2()
    };
    double[] sigma = {
      FLUX_FREEDOM,
      prior.centreSigma,
      prior.centreSigma,
      prior.widthSigma,
      prior.shapeSigma,
      prior.shapeSigma
    };
    for (int i = 0; i < PARAMETERS; i++) {
      double weight = 1 / (sigma[i] * sigma[i]);
      // The small excess keeps rounding from making the matrix indefinite.
      normal[i][i] = normal[i][i] * (1 + 1e-9) + weight;
      gradient[i] += weight * pull[i];
      for (int j = 0; j < i; j++) {
        normal[i][j] = normal[j][i];
      }
    }
  }

  /** Takes the step, shortened so that it moves a pixel and widens by a third at the most. */
  private static Profile moved(Profile p, double[] change) {
    double length = Math.max(Math.abs(change[1]), Math.abs(change[2]));
    double share = 1 / Math.max(1, Math.max(length, 3 * Math.abs(change[3])));
    return new Profile(
        p.flux() + share * change[0],
        p.x() + share * change[1],
        p.y() + share * change[2],
        Math.clamp(p.fwhm() * Math.exp(share * change[3]), MIN_FWHM, MAX_FWHM),
        Math.clamp(p.e1() + share * change[4], -MAX_E, MAX_E),
        Math.clamp(p.e2() + share * change[5], -MAX_E, MAX_E));
  }
}
