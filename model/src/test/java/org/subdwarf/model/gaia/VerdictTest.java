package org.subdwarf.model.gaia;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.subdwarf.model.classify.Assessment;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.classify.StageScore;
import org.subdwarf.model.classify.Uncertainties;
import org.subdwarf.model.render.PlainSky;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.model.stamp.Inspection;

class VerdictTest {
  private static final Inspection STAR = Inspection.of(new PlainSky(1).star(PlainSky.SUBDWARF));

  /** The expected values come from summing the recipe over 400,000 steps of M_G in NumPy. */
  @ParameterizedTest
  @CsvSource({
    "0.3, 0.05, 0, 0.9707",
    "-0.2, 0.15, 0, 0.4497",
    "-0.2, 0.15, 0.4, 0.1031",
    "0.09, 0.085, 0.4, 0.2618",
    "1.1, 0.002, 0, 0.0519",
    "1.3, 0.4, 0, 0.5148"
  })
  void agreesWithAnIndependentIntegral(
      double parallax, double error, double uMinusG, double expected) {
    Posterior posterior = Posterior.of(0.9, 0.6, uMinusG, new Astrometry(parallax, error, 17, 1));
    assertThat(posterior.subdwarf()).isCloseTo(expected, within(0.005));
  }

  @ParameterizedTest
  @CsvSource({
    "-8, false",
    "-2, false",
    "0.5, false",
    "4.3, true",
    "6, true",
    "9, false",
    "20, false"
  })
  void aPreciseParallaxOverrulesTheSurestImage(double absG, boolean candidate) {
    double parallax = Math.pow(10, (absG - 16.5 + 10) / 5);
    var astrometry = new Astrometry(parallax, parallax / 100, 16.5, 1);
    Verdict verdict = Verdict.of(assessment(STAR, 1), astrometry);

    assertThat(verdict.candidate()).isEqualTo(candidate);
    assertThat(verdict.highConfidence()).isEqualTo(candidate);
  }

  @Test
  void aParallaxRescuesASubdwarfWithAWhiteDwarfsColours() {
    Assessment doubtful = assessment(STAR, 0.05);

    assertThat(Verdict.of(doubtful, Astrometry.NONE)).isEqualTo(new Verdict(null, false, false));
    assertThat(Verdict.of(doubtful, new Astrometry(0.35, 0.05, 16.7, 1)).candidate()).isTrue();
  }

  @Test
  void aMissingErrorAndGAreEstimated() {
    Assessment sure = assessment(STAR, 0.99);

    assertThat(Verdict.of(sure, new Astrometry(5, NaN, NaN, NaN)).candidate()).isFalse();
    assertThat(Verdict.of(sure, new Astrometry(0.35, NaN, NaN, NaN)).candidate()).isTrue();
  }

  @Test
  void aParallaxThatLeavesDoubtForbidsHighConfidence() {
    Verdict verdict = Verdict.of(assessment(STAR, 0.99), new Astrometry(0.07, 0.05, 17, 1));

    assertThat(verdict.candidate()).isTrue();
    assertThat(verdict.highConfidence()).isFalse();
  }

  @Test
  void aFlagForbidsHighConfidence() {
    assertThat(Verdict.of(assessment(STAR.with(Flag.EDGE), 0.99), Astrometry.NONE))
        .isEqualTo(new Verdict(null, true, false));
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0.1, 1, GOOD", "1, NaN, NaN, GOOD", "0.2, 0.1, 1, WEAK",
    "-1, 0.1, 1, WEAK", "1, 0.1, 1.5, SUSPECT", "NaN, NaN, 2, NONE"
  })
  void gradesParallaxes(double parallax, double error, double ruwe, ParallaxQuality quality) {
    assertThat(new Astrometry(parallax, error, 17, ruwe).quality()).isEqualTo(quality);
  }

  @Property(tries = 500, seed = "1")
  void anyNumbersGiveProbabilities(
      @ForAll double parallax,
      @ForAll double error,
      @ForAll double g,
      @ForAll @DoubleRange(min = 0, max = 1) double pHot) {
    Posterior p = Posterior.of(pHot, pHot, 0, new Astrometry(parallax, error, g, NaN).orG(17));

    assertThat(p.subdwarf()).isBetween(0.0, 1.0);
    assertThat(p.subdwarf() + p.whiteDwarf() + p.luminousHot() + p.notHot())
        .isCloseTo(1, within(1e-9));
  }

  private static Assessment assessment(Inspection inspection, double pSd) {
    return new Assessment(inspection, new Score(stage(1, 0), stage(pSd, 0, 1 - pSd), pSd > 0.95));
  }

  private static StageScore stage(double... probabilities) {
    return new StageScore(probabilities, new float[0][], new Uncertainties(0, 0, 0, 0));
  }
}
