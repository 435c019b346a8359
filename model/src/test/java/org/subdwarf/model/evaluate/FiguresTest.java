package org.subdwarf.model.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.subdwarf.model.classify.StarClass.HOT_SUBDWARF;
import static org.subdwarf.model.classify.StarClass.OTHER;
import static org.subdwarf.model.classify.StarClass.WHITE_DWARF;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.subdwarf.model.classify.Assessment;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.classify.StageScore;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.classify.Uncertainties;
import org.subdwarf.model.evaluate.Evaluation.Estimate;
import org.subdwarf.model.evaluate.Evaluation.Row;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.render.PlainSky;
import org.subdwarf.model.sample.Example;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Stamp;

class FiguresTest {
  private static final Stamp STAMP = new PlainSky(1).star(PlainSky.SUBDWARF);
  private static final Inspection INSPECTION = Inspection.of(STAMP);

  private final List<Outcome> outcomes = new ArrayList<>();

  /** Of ten subdwarfs, eight are found, one is lost in stage 1 and one has no score. */
  FiguresTest() {
    add(8, HOT_SUBDWARF, score(1, 0.85));
    add(1, HOT_SUBDWARF, score(0.2, 0.85));
    add(1, HOT_SUBDWARF, null);
    add(4, WHITE_DWARF, score(1, 0.85));
    add(6, OTHER, score(0, 0));
  }

  @Test
  void countsEachStage() {
    var all = new Outcomes(outcomes, 1);
    Row endToEnd = Breakdowns.endToEnd("", all);

    assertThat(endToEnd.recall()).isEqualTo(new Estimate(0.8, 0.4902, 0.9433));
    assertThat(endToEnd.precision()).extracting(Estimate::value).isEqualTo(0.6667);
    assertThat(endToEnd.f1()).extracting(Estimate::value).isEqualTo(0.7273);
    assertThat(Breakdowns.stage2(all, HOT_SUBDWARF).recall())
        .extracting(Estimate::value)
        .isEqualTo(0.9);
    assertThat(Breakdowns.stage2(all, StarClass.O_STAR).f1()).isNull();
    assertThat(Confusions.of(all).getFirst().counts()).isDeepEqualTo(new int[][] {{12, 2}, {0, 6}});
  }

  @Test
  void moreViewsOfTheSameStarsDoNotNarrowAnInterval() {
    var twice = new Outcomes(Stream.concat(outcomes.stream(), outcomes.stream()).toList(), 2);
    assertThat(Breakdowns.stage1(twice)).isEqualTo(Breakdowns.stage1(new Outcomes(outcomes, 1)));
  }

  @Test
  void measuresCalibration() {
    double gaps = Math.abs(12 * 0.85 - 8) + Math.abs(0.17 - 1);
    assertThat(new Calibration(new Outcomes(outcomes, 1)).error().value())
        .isEqualTo(Outcomes.rounded(gaps / 19));
  }

  private void add(int count, StarClass label, @Nullable Score score) {
    var example = new Example(STAMP, label, label.key(), 1, 0, 0, Astrometry.NONE, 0);
    for (int i = 0; i < count; i++) {
      outcomes.add(Outcome.of(outcomes.size(), example, new Assessment(INSPECTION, score)));
    }
  }

  private static Score score(double pHot, double pSd) {
    var none = new Uncertainties(0, 0, 0, 0);
    return new Score(
        new StageScore(new double[] {pHot, 1 - pHot}, new float[0][], none),
        new StageScore(new double[] {pSd, 0, 1 - pSd}, new float[0][], none),
        false);
  }
}
