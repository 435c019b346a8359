package org.subdwarf.model.gaia;

import org.jspecify.annotations.Nullable;
import org.subdwarf.model.classify.Assessment;

/**
 * The decision on a star, from its stamp and its parallax.
 *
 * @param posterior null without a score or without a parallax
 * @param highConfidence a candidate that meets the paper's rule, with no flag on its stamp
 */
public record Verdict(@Nullable Posterior posterior, boolean candidate, boolean highConfidence) {
  /** The least probability of a candidate. */
  public static final double THRESHOLD = 0.5;

  public static Verdict of(Assessment assessment, Astrometry astrometry) {
    throw new UnsupportedOperationException();
  }
}
