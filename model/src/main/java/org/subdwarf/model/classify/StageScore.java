package org.subdwarf.model.classify;

/**
 * One stage's answer. Class 0 is "hot" in stage 1 and "subdwarf" in stage 2.
 *
 * @param probabilities for each class, the mean over the passes
 * @param passes the probabilities of each pass, indexed by pass and then class
 */
public record StageScore(double[] probabilities, float[][] passes, Uncertainties uncertainties) {
  /** From the logits of each pass in turn. */
  public static StageScore of(float[] logits, int classes) {
    int count = logits.length / classes;
    float[][] passes = new float[count][classes];
    double[][] softmax = new double[classes][count];
    double[][] softplus = new double[classes][count];
    for (int pass = 0; pass < count; pass++) {
      for (int c = 0; c < classes; c++) {
        // Beyond this a probability is 0 or 1 to every digit, and a sum could overflow.
        double exponential = Math.exp(Math.clamp(logits[pass * classes + c], -700, 700));
        softmax[c][pass] = exponential;
        softplus[c][pass] = exponential < 1e-8 ? exponential : Math.log(1 + exponential);
      }
      normalise(softmax, pass);
      normalise(softplus, pass);
      for (int c = 0; c < classes; c++) {
        passes[pass][c] = (float) softmax[c][pass];
      }
    }
    double[] means = new double[classes];
    int predicted = 0;
    for (int c = 0; c < classes; c++) {
      means[c] = mean(softmax[c]);
      predicted = means[c] > means[predicted] ? c : predicted;
    }
    double[] first = softmax[predicted];
    double[] second = softplus[predicted];
    return new StageScore(
        means,
        passes,
        new Uncertainties(
            aleatoric(first), epistemic(first), aleatoric(second), epistemic(second)));
  }

  private static void normalise(double[][] byClass, int pass) {
    double sum = 0;
    for (double[] values : byClass) {
      sum += values[pass];
    }
    for (double[] values : byClass) {
      values[pass] /= sum;
    }
  }

  private static double mean(double[] p) {
    double sum = 0;
    for (double value : p) {
      sum += value;
    }
    return sum / p.length;
  }

  /** The first term of Eq. 20. */
  private static double aleatoric(double[] p) {
    double sum = 0;
    for (double value : p) {
      sum += value * (1 - value);
    }
    return sum / p.length;
  }

  /** The second term of Eq. 20. */
  private static double epistemic(double[] p) {
    double mean = mean(p);
    double sum = 0;
    for (double value : p) {
      sum += (value - mean) * (value - mean);
    }
    return sum / p.length;
  }
}
