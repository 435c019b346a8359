package org.subdwarf.model.stamp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.subdwarf.model.render.PlainSky.SEEING;
import static org.subdwarf.model.render.PlainSky.SUBDWARF;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.model.render.PlainSky;
import org.subdwarf.model.render.Psf;

class InspectionTest {
  private static final int MIDDLE = 24 * Stamp.SIDE + 24;

  private final PlainSky sky = new PlainSky(1);
  private final Stamp star = sky.star(SUBDWARF);

  @ParameterizedTest
  @CsvSource({"2.1, 2.7, 1, 0", "3.3, 4, 0.8, 2.5", "4.5, 3, 0.9, -1"})
  void measuresAStarWhateverItsPsf(double fwhm, double beta, double axisRatio, double offset) {
    var psf = new Psf(fwhm, beta, axisRatio, 1);
    Inspection found = Inspection.of(sky.add(sky.blank(), psf, offset, 16, 16, 16, 16, 16));

    assertThat(found.status()).isEqualTo(Status.OK);
    assertThat(found.flags()).isEmpty();
    for (Band band : Band.values()) {
      assertThat(found.photometry().magnitude(band)).isCloseTo(16, within(0.03));
    }
  }

  @Test
  void isLessNoisyThanAnApertureAndKnowsItsError() {
    double squares = 0;
    double stated = 0;
    for (int i = 0; i < 100; i++) {
      Photometry light = Inspection.of(sky.star(20, 18, 18, 18, 18)).photometry();
      squares += Math.pow(light.flux()[0] - 10, 2) / 100;
      stated += light.fluxError()[0] / 100;
    }
    double apertureNoise = Camera.skyNoise(Band.U) * 8 * Math.sqrt(Math.PI);
    assertThat(Math.sqrt(squares))
        .isLessThan(apertureNoise)
        .isCloseTo(stated, within(0.3 * stated));
  }

  @Test
  void takesOffANeighbourAndFlagsItOnlyWhenClose() {
    Inspection apart = Inspection.of(sky.add(star, SEEING, 11, 18, 16.5, 15.5, 15, 15));
    Inspection close = Inspection.of(sky.add(sky.star(SUBDWARF), SEEING, 5, SUBDWARF));

    assertThat(apart.photometry().magnitude(Band.I)).isCloseTo(SUBDWARF[3], within(0.05));
    assertThat(apart.flags()).isEmpty();
    assertThat(close.flags()).contains(Flag.BLENDED);
  }

  @ParameterizedTest
  @ValueSource(doubles = {3, 3.5, 4, 5})
  void takesABrightPairForABlendAndNotForSaturation(double separation) {
    Stamp pair =
        sky.add(sky.star(15, 15, 15, 15, 15), SEEING, separation, 17, 16, 15.5, 15.3, 15.2);
    assertThat(Inspection.of(pair).flags()).contains(Flag.BLENDED);
  }

  @Test
  void flagsAGalaxy() {
    Stamp galaxy = sky.add(sky.blank(), new Psf(6, 2.5, 0.9, 0), 0, SUBDWARF);
    assertThat(Inspection.of(galaxy).flags()).containsExactly(Flag.EXTENDED);
  }

  @Test
  void measuresAStarAtTheEdgeOfAFrame() {
    Arrays.fill(star.pixels(), 0, 15 * Stamp.SIDE, 0);
    star.pixels()[Stamp.LENGTH - 1] = Float.NaN;
    Inspection found = Inspection.of(star);

    assertThat(found.status()).isEqualTo(Status.OK);
    assertThat(found.flags()).containsExactly(Flag.EDGE);
    assertThat(found.photometry().magnitude(Band.U)).isCloseTo(SUBDWARF[0], within(0.03));
  }

  @ParameterizedTest
  @ValueSource(doubles = {6, 10, 20, 100})
  void needsAStarAtTheCentre(double offset) {
    assertRefused(sky.add(sky.blank(), SEEING, offset, SUBDWARF), Status.NO_SOURCE, "centre");
  }

  @ParameterizedTest
  @EnumSource
  void refusesDamageInAnyBand(Band band) {
    int start = band.ordinal() * Stamp.PLANE;
    for (float value : new float[] {0, 1, Float.NaN}) {
      Stamp empty = sky.star(SUBDWARF);
      Arrays.fill(empty.pixels(), start, start + Stamp.PLANE, value);
      assertRefused(empty, Status.BAD_PIXELS, band.letter() + " band is empty");
    }
    star.pixels()[start + MIDDLE] = Float.NaN;
    assertRefused(star, Status.BAD_PIXELS, "NaN in " + band.letter());
  }

  @ParameterizedTest
  @EnumSource
  void refusesACosmicRay(Band band) {
    for (float charge : new float[] {5, 80, 3000}) {
      Stamp lone = sky.blank();
      lone.pixels()[band.ordinal() * Stamp.PLANE + MIDDLE] = charge;
      assertRefused(lone, Status.BAD_PIXELS, "cosmic ray");
    }
    star.pixels()[band.ordinal() * Stamp.PLANE + MIDDLE + 2] += 60;
    assertRefused(star, Status.BAD_PIXELS, "cosmic ray");
  }

  @Test
  void refusesAThickCosmicRayOnTheStarAndAHotPixelAtTheRimOfItsAperture() {
    for (int pixel : new int[] {MIDDLE - Stamp.SIDE - 1, MIDDLE - Stamp.SIDE, MIDDLE - 1, MIDDLE}) {
      star.pixels()[pixel] += 80;
    }
    assertRefused(star, Status.BAD_PIXELS, "cosmic ray");

    Stamp wide = sky.add(sky.blank(), new Psf(4.2, 3, 1, 0), 0, SUBDWARF);
    wide.pixels()[MIDDLE + 8] += 60;
    assertRefused(wide, Status.BAD_PIXELS, "cosmic ray");
  }

  @Test
  void flagsABandThatLiesElsewhere() {
    int start = Band.I.ordinal() * Stamp.PLANE;
    System.arraycopy(star.pixels(), start + 3, star.pixels(), start, Stamp.PLANE - 3);
    assertThat(Inspection.of(star).flags()).contains(Flag.BANDS_DIFFER);
  }

  @ParameterizedTest
  @EnumSource
  void oneMissingPixelOnThePeakChangesNoMagnitude(Band holed) {
    Photometry whole = Inspection.of(star).photometry();
    star.pixels()[holed.ordinal() * Stamp.PLANE + MIDDLE] = 0;
    Inspection found = Inspection.of(star);
    assertThat(found.flags()).isEmpty();
    for (Band band : Band.values()) {
      assertThat(found.photometry().magnitude(band)).isCloseTo(whole.magnitude(band), within(0.03));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"griuz", "giruz", "guriz", "urgiz", "zirgu"})
  void refusesBandsOutOfOrder(String order) {
    float[] pixels = new float[Stamp.LENGTH];
    for (int plane = 0; plane < Stamp.BANDS; plane++) {
      System.arraycopy(
          star.pixels(),
          "ugriz".indexOf(order.charAt(plane)) * Stamp.PLANE,
          pixels,
          plane * Stamp.PLANE,
          Stamp.PLANE);
    }
    assertRefused(new Stamp(pixels), Status.BAD_PIXELS, "order ugriz");
  }

  @ParameterizedTest
  @ValueSource(doubles = {3.631e-6, 3.631e-3, 0.1, 3.631, 200, 1e30})
  void refusesOtherUnits(double scale) {
    assertRefused(changed(value -> value * scale), Status.BAD_PIXELS, "nanomaggies");
  }

  @Test
  void refusesNegativeFluxAndASkyLeftIn() {
    assertRefused(changed(value -> -value), Status.BAD_PIXELS, "negative");
    assertRefused(changed(value -> value + 1), Status.BAD_PIXELS, "subtracted");
  }

  @Test
  void refusesSaturation() {
    assertRefused(changed(value -> Math.min(value, 6)), Status.SATURATED, "clipped");
    assertRefused(sky.star(12, 12, 12, 12, 12), Status.SATURATED, "full well");
  }

  @Property(tries = 300, seed = "1")
  void anyPixelsGetAStatusAndAScoredStarGetsFiniteMagnitudes(
      @ForAll long seed, @ForAll @IntRange(max = 400) int blots) {
    var random = new SplittableRandom(seed);
    Stamp stamp = new PlainSky(seed).star(SUBDWARF);
    float[] values = {0, Float.NaN, Float.NEGATIVE_INFINITY, 0.3f, -2, 40, 9e4f};
    float value = values[random.nextInt(values.length)];
    for (int i = 0; i < blots; i++) {
      int from = random.nextInt(Stamp.LENGTH - 8);
      Arrays.fill(stamp.pixels(), from, from + random.nextInt(8), value);
    }
    Inspection found = Inspection.of(stamp);

    assertThat(found.reason().isEmpty()).isEqualTo(found.status() == Status.OK);
    for (Band band : Band.values()) {
      double sum =
          found.photometry().asinhMagnitude(band) + found.photometry().magnitudeError(band);
      assertThat(Double.isFinite(sum) || found.status() != Status.OK).isTrue();
    }
  }

  @Test
  void flagsColoursAndBrightnessOutsideTheTrainingRange() {
    TrainingRange range =
        TrainingRange.fit(
            Stream.generate(() -> Inspection.of(sky.star(SUBDWARF)).photometry())
                .limit(20)
                .toList());

    assertThat(range.check(Inspection.of(star)).flags()).isEmpty();
    for (Stamp odd :
        List.of(sky.star(17, 16.5, 17, 17, 17), sky.star(18.25, 18.5, 19, 19.3, 19.7))) {
      assertThat(range.check(Inspection.of(odd)).flags()).containsExactly(Flag.UNLIKE_TRAINING);
    }
  }

  private Stamp changed(DoubleUnaryOperator change) {
    float[] pixels = new float[Stamp.LENGTH];
    for (int i = 0; i < Stamp.LENGTH; i++) {
      pixels[i] = (float) change.applyAsDouble(star.pixels()[i]);
    }
    return new Stamp(pixels);
  }

  private static void assertRefused(Stamp stamp, Status status, String reason) {
    Inspection found = Inspection.of(stamp);
    assertThat(found.status()).as(found.reason()).isEqualTo(status);
    assertThat(found.reason()).contains(reason);
  }
}
