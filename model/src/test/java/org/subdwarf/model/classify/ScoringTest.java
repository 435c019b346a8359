package org.subdwarf.model.classify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.junit.jupiter.api.Test;
import org.subdwarf.model.stamp.Stamp;

/** The arithmetic on either side of the networks. */
class ScoringTest {
  @Test
  void uncertaintiesFollowEquations20To22ForThePredictedClass() {
    // The two passes give class 1 the softmax 1/2 and 9/10, and the softplus share 1/2 and 0.76862.
    StageScore score = StageScore.of(new float[] {0, 0, 0, (float) Math.log(9)}, 2);
    assertThat(score.probabilities()).containsExactly(new double[] {0.3, 0.7}, within(1e-6));
    assertThat(score.uncertainties().aleatoricSoftmax()).isCloseTo(0.17, within(1e-6));
    assertThat(score.uncertainties().epistemicSoftmax()).isCloseTo(0.04, within(1e-6));
    assertThat(score.uncertainties().aleatoricSoftplus()).isCloseTo(0.21392, within(1e-5));
    assertThat(score.uncertainties().epistemicSoftplus()).isCloseTo(0.01804, within(1e-5));
  }

  @Test
  void extremeLogitsStayFinite() {
    StageScore score = StageScore.of(new float[] {2000, -2000, -60, -90}, 2);
    assertThat(score.probabilities()).containsExactly(new double[] {1, 0}, within(1e-9));
    assertThat(score.uncertainties().aleatoricSoftplus()).isCloseTo(0, within(1e-9));
  }

  @Test
  void theRuleNeedsBothProbabilitiesAndEveryUncertainty() {
    List<Score> validation =
        IntStream.range(0, 100)
            .mapToObj(i -> new Score(stage(1, 0.01 * i), stage(1, 0.01 * i), false))
            .toList();
    Rule rule = Rule.fit(validation);
    assertThat(
            validation.stream()
                .filter(s ->
                    s.stage1().uncertainties().epistemicSoftmax()
                        <= rule.stage1Limits().epistemicSoftmax()))
        .hasSize(95);
    StageScore sure = stage(5, 0.1);
    assertThat(rule.isMetBy(sure, sure)).isTrue();
    assertThat(rule.isMetBy(stage(2.9, 0), sure)).isFalse();
    assertThat(rule.isMetBy(sure, stage(2.9, 0))).isFalse();
    Rule strict = Rule.fit(List.of(new Score(sure, sure, false)));
    assertThat(strict.isMetBy(sure, stage(6, 2))).isFalse();
    assertThat(Rule.UNSET.isMetBy(sure, sure)).isFalse();
  }

  @Test
  void pixelsAreStretchedAndUnusedBandsAreBlank() {
    Random random = new Random(1);
    float[] pixels = new float[Stamp.LENGTH];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (float) (random.nextGaussian() * Math.pow(10, random.nextDouble(-6, 6)));
    }
    Preprocessing griz = new Preprocessing("Z, g,ri", Preprocessing.Stretch.ASINH, true);
    assertThat(griz.bands()).isEqualTo("griz");
    float[] input = griz.pixels(new Stamp(pixels));
    for (int i = 0; i < pixels.length; i++) {
      assertThat((double) input[i])
          .isCloseTo(i < Stamp.PLANE ? 0 : FastMath.asinh(pixels[i] / 0.1) / 2, within(1e-5));
    }
    assertThatThrownBy(() -> new Preprocessing("ugrizy", Preprocessing.Stretch.ASINH, true))
        .hasMessageContaining("'ugrizy' does not name bands");
  }

  @Test
  void trainingStarsAreFoundWithinTwoArcsecondsAnywhereOnTheSky() {
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      double ra = trial % 4 == 0 ? 0 : random.nextDouble(360);
      double dec = random.nextDouble(-89.9, 89.9);
      TrainingPositions positions = TrainingPositions.NONE.with(List.of(new double[] {ra, dec}));
      double angle = random.nextDouble(2 * Math.PI);
      double east = Math.sin(angle) / Math.cos(Math.toRadians(dec)) / 3600;
      double north = Math.cos(angle) / 3600;
      assertThat(positions.contains((ra + 1.98 * east + 360) % 360, dec + 1.98 * north)).isTrue();
      assertThat(positions.contains(ra + 3.8 * east, dec + 3.8 * north)).isFalse();
    }
    assertThat(TrainingPositions.NONE.with(List.of(new double[] {Double.NaN, 0})).hashes())
        .isEmpty();
  }

  private static StageScore stage(double logit, double spread) {
    return StageScore.of(
        new float[] {(float) (logit - spread), 0, -99, (float) (logit + spread), 0, -99}, 3);
  }
}
