package org.subdwarf.catalogs.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.subdwarf.vo.sky.Cone;
import org.subdwarf.vo.sky.SkyPosition;

class ForecastTest {
  @Test
  void thePapersSearchTakesHundredsOfGigabytes() {
    Forecast forecast = Forecast.of(37_519, null);
    assertThat(forecast.mostGigabytes()).isBetween(600.0, 640.0);
    assertThat(forecast.leastGigabytes()).isBetween(300.0, 320.0);
    assertThat(forecast.mostTime().toHours()).isEqualTo(13);
  }

  @Test
  void starsOfASmallConeShareTheirFrames() {
    Forecast forecast = Forecast.of(5000, new Cone(new SkyPosition(323.36, -0.82), 0.1));
    assertThat(forecast.fields()).isBetween(1.0, 6.0);
    assertThat(forecast.leastGigabytes()).isEqualTo(forecast.mostGigabytes());
  }

  @Test
  void oneStarNeedsOneFieldAndNoneNeedsNone() {
    assertThat(Forecast.of(1, null).fields()).isCloseTo(1, within(1e-6));
    assertThat(Forecast.of(0, null).mostTime()).isZero();
  }
}
