package org.subdwarf.model.classify;

import org.jspecify.annotations.Nullable;

/**
 * What the two stages say of a stamp.
 *
 * @param stage2 null where stage 1 leaves a negligible chance that the star is hot
 * @param meetsRule whether it passes the paper's high-confidence rule (section 5.3)
 */
public record Score(StageScore stage1, @Nullable StageScore stage2, boolean meetsRule) {
  public double pHot() {
    return stage1.probabilities()[0];
  }

  public double pSubdwarf() {
    return stage2 == null ? 0 : pHot() * stage2.probabilities()[0];
  }

  public StarClass predictedClass() {
    if (stage2 == null || pHot() < 0.5) {
      return StarClass.OTHER;
    }
    double[] p = stage2.probabilities();
    if (p[0] >= p[1] && p[0] >= p[2]) {
      return StarClass.HOT_SUBDWARF;
    }
    return p[1] >= p[2] ? StarClass.O_STAR : StarClass.WHITE_DWARF;
  }
}
