package org.subdwarf.model.gaia;

import org.jspecify.annotations.Nullable;
import org.subdwarf.model.classify.Assessment;
import org.subdwarf.model.classify.Rule;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Photometry;

/**
 * The decision on a star, from its stamp and its parallax.
 *
 * @param posterior null without a score or without a parallax
 * @param highConfidence a candidate that meets the paper's rule, with no flag on its stamp, and
 *     that is still as probable once its parallax is known
 */
public record Verdict(@Nullable Posterior posterior, boolean candidate, boolean highConfidence) {
  /** The least probability of a candidate. */
  public static final double THRESHOLD = 0.5;

  /** Where G is missing, the mean of the stamp's g and r stands in for it. */
  public static Verdict of(Assessment assessment, Astrometry astrometry) {
    Score score = assessment.score();
    if (score == null) {
      return new Verdict(null, false, false);
    }
    Photometry light = assessment.inspection().photometry();
    double g = (light.asinhMagnitude(Band.G) + light.asinhMagnitude(Band.R)) / 2;
    Posterior posterior =
        astrometry.hasParallax()
            ? Posterior.of(
                score.pHot(), score.pSubdwarf(), light.colour(Band.U, Band.G), astrometry.orG(g))
            : null;
    boolean candidate = (posterior == null ? score.pSubdwarf() : posterior.subdwarf()) >= THRESHOLD;
    boolean unflagged = assessment.inspection().flags().isEmpty();
    boolean upheld = posterior == null || posterior.subdwarf() > Rule.CONFIDENT;
    return new Verdict(posterior, candidate, candidate && score.meetsRule() && unflagged && upheld);
  }
}
