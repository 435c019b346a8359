package org.subdwarf.model.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Device;
import org.subdwarf.model.render.PlainSky;
import org.subdwarf.model.stamp.Band;

class OcclusionTest {
  @AutoClose
  private static final Classifier CLASSIFIER =
      Classifier.open((Path) null, Device.CPU, notice -> {});

  private final PlainSky sky = new PlainSky(1);

  @Test
  void aSubdwarfsScoreRestsOnTheCentreAndNotOnTheSky() {
    double[][] falls = Occlusion.of(CLASSIFIER, sky.star(PlainSky.SUBDWARF)).byRegion();

    assertThat(falls[3][3]).isGreaterThan(0.5);
    assertThat(Arrays.stream(falls[0]).map(Math::abs).max().orElseThrow()).isLessThan(0.1);
  }

  @Test
  void theBalmerJumpIsWhatSpeaksAgainstAHorizontalBranchStar() {
    double[] falls = Occlusion.of(CLASSIFIER, sky.star(17.2, 16, 16.3, 16.55, 16.75)).byBand();

    assertThat(falls[Band.U.ordinal()])
        .isLessThan(-0.3)
        .isEqualTo(Arrays.stream(falls).min().orElseThrow());
  }

  @Test
  void blankSkyHasNothingToExplain() {
    assertThat(Occlusion.of(CLASSIFIER, sky.blank()).byBand()).containsOnly(0);
  }
}
