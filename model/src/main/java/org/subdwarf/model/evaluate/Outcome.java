package org.subdwarf.model.evaluate;

import java.util.Optional;
import java.util.stream.IntStream;
import org.subdwarf.model.classify.Assessment;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.classify.StageScore;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.gaia.Verdict;
import org.subdwarf.model.sample.Example;
import org.subdwarf.model.stamp.Photometry;

/**
 * What became of one view of a labelled star. It keeps no pixels.
 *
 * @param star the star's index in its split
 * @param imagesAlone the verdict without a parallax
 */
record Outcome(
    int star,
    StarClass label,
    String subtype,
    Astrometry astrometry,
    double ebv,
    Assessment assessment,
    Verdict verdict,
    Verdict imagesAlone) {
  static Outcome of(int star, Example example, Assessment assessment) {
    return new Outcome(
        star,
        example.label(),
        example.subtype(),
        example.astrometry(),
        example.ebv(),
        assessment,
        Verdict.of(assessment, example.astrometry()),
        Verdict.of(assessment, Astrometry.NONE));
  }

  boolean isSubdwarf() {
    return label == StarClass.HOT_SUBDWARF;
  }

  Optional<Score> score() {
    return Optional.ofNullable(assessment.score());
  }

  Photometry photometry() {
    return assessment.inspection().photometry();
  }

  /** A stamp without a score counts as a miss. */
  StarClass predicted() {
    return score().map(Score::predictedClass).orElse(StarClass.OTHER);
  }

  boolean calledSubdwarf() {
    return predicted() == StarClass.HOT_SUBDWARF;
  }

  /** Stage 2's choice, whatever stage 1's; OTHER where stage 2 did not run. */
  StarClass stage2() {
    return score().map(Score::stage2).map(Outcome::choice).orElse(StarClass.OTHER);
  }

  private static StarClass choice(StageScore stage) {
    double[] p = stage.probabilities();
    return StarClass.values()[
        IntStream.range(0, p.length).reduce(0, (best, i) -> p[i] > p[best] ? i : best)];
  }
}
