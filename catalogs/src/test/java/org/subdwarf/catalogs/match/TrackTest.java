package org.subdwarf.catalogs.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.vo.sky.SkyPosition;

class TrackTest {
  private static GaiaSource motion(double eastMasYr, double northMasYr) {
    return new GaiaSource(null, Astrometry.NONE, eastMasYr, northMasYr, Double.NaN);
  }

  @Test
  void properMotionInRightAscensionIncludesCosDec() {
    SkyPosition moved = Track.moved(new SkyPosition(100, 60), motion(1000, -500), -10);
    assertThat((moved.raDeg() - 100) * 3600).isCloseTo(-20, within(0.002));
    assertThat((moved.decDeg() - 60) * 3600).isCloseTo(5, within(0.002));
  }

  @Test
  void aStarIsOnItsTrackAnywhereOnTheSky() {
    Random random = new Random(3);
    for (int trial = 0; trial < 2000; trial++) {
      double dec = trial % 3 == 0 ? 90 - random.nextDouble(0.01) : random.nextDouble(-90, 90);
      SkyPosition now = new SkyPosition(trial % 2 == 0 ? 0 : random.nextDouble(360), dec);
      GaiaSource motion = motion(random.nextDouble(-3000, 3000), random.nextDouble(-3000, 3000));
      double arcsecPerYear = Math.hypot(motion.pmRaMasYr(), motion.pmDecMasYr()) / 1000;
      SkyPosition then = Track.moved(now, motion, random.nextDouble(-18, -6));
      Track track = Track.duringSdss(now, motion);
      assertThat(track.distanceArcsec(then)).isLessThan(0.001);
      assertThat(track.distanceArcsec(now)).isCloseTo(6 * arcsecPerYear, within(0.001));
      assertThat(track.points(3)).anyMatch(point -> point.separationDeg(then) * 3600 < 1.501);
    }
  }
}
