package org.subdwarf.catalogs.results;

import java.util.Locale;

/** Probabilities as people read them. */
public final class Probabilities {
  private Probabilities() {}

  /** Three decimals, but never rounded to a certainty that the model does not have. */
  public static String text(double value) {
    if (value > 0.999) {
      return ">0.999";
    }
    return value < 0.001 ? "<0.001" : String.format(Locale.ROOT, "%.3f", value);
  }
}
