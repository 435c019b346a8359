package org.subdwarf.model.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.render.PlainSky;
import org.subdwarf.model.render.Renderer;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.model.stamp.Status;

class ExamplesTest {
  private static final List<LabelledStar> STARS =
      Collections.nCopies(
          400,
          new LabelledStar(
              StarClass.HOT_SUBDWARF, "sdB", 1, 10, 20, Astrometry.NONE, PlainSky.SUBDWARF, 0));

  private final PlainSky sky = new PlainSky(2);
  private final Renderer renderer = sky.renderer();

  @Test
  void aViewDependsOnItsSeedStarAndNumberAlone() {
    float[] view = pixels(1, 3, 4);

    assertThat(pixels(1, 3, 4)).isEqualTo(view);
    assertThat(List.of(pixels(2, 3, 4), pixels(1, 4, 3), pixels(1, 3, 5)))
        .allSatisfy(other -> assertThat(other).isNotEqualTo(view));
  }

  @Test
  void trainingAddsDustGalaxiesAndBlankSky() {
    List<Example> all = all(RenderedExamples.forTraining(STARS, renderer, 1));

    assertThat(all.stream().filter(e -> e.ebv() > 0).count()).isBetween(70L, 130L);
    assertThat(all.subList(STARS.size(), all.size()))
        .allMatch(e -> e.label() == StarClass.OTHER)
        .extracting(Example::subtype)
        .containsOnly("galaxy", "blank");
    assertThat(all(RenderedExamples.heldOut(STARS, renderer, 1)))
        .hasSameSizeAs(STARS)
        .allMatch(e -> e.ebv() == 0);
  }

  @Test
  void ordinaryStarsGetFaintTwinsInTraining() {
    double[] sunLike = {17.3, 16, 15.6, 15.5, 15.4};
    var star = new LabelledStar(StarClass.OTHER, "f", 1, 10, 20, Astrometry.NONE, sunLike, 0);

    assertThat(all(RenderedExamples.forTraining(Collections.nCopies(40, star), renderer, 1)))
        .filteredOn(e -> Inspection.of(e.stamp()).photometry().asinhMagnitude(Band.G) > 19.3)
        .hasSizeBetween(10, 30)
        .allMatch(e -> e.label() == StarClass.OTHER && Double.isNaN(e.raDeg()));
  }

  @Test
  void aRenderedStarHasItsColourPlusTheDusts() {
    Examples dusty = RenderedExamples.heldOut(STARS, renderer, 1).reddened().orElseThrow();
    for (Example example : all(dusty)) {
      assertThat(Inspection.of(example.stamp()).photometry().colour(Band.G, Band.R))
          .isCloseTo(-0.48 + (3.303 - 2.285) * example.ebv(), within(0.1));
    }
  }

  @Test
  void augmentingMovesPixelsAndKeepsTheStarsMagnitude() {
    Stamp stamp = sky.star(PlainSky.SUBDWARF);
    Examples examples = new StampExamples(STARS, index -> stamp, 1);

    assertThat(examples.get(0, 0).stamp().pixels()).isEqualTo(stamp.pixels());
    Set<Float> corners = new HashSet<>();
    for (int view = 1; view < 40; view++) {
      Stamp turned = examples.get(0, view).stamp();
      Inspection found = Inspection.of(turned);
      corners.add(turned.pixels()[0]);
      assertThat(found.status()).as(found.reason()).isEqualTo(Status.OK);
      assertThat(found.photometry().magnitude(Band.G)).isCloseTo(16.5, within(0.02));
    }
    assertThat(corners).hasSizeGreaterThan(25);
  }

  private float[] pixels(long seed, int index, long view) {
    return RenderedExamples.heldOut(STARS, renderer, seed).get(index, view).stamp().pixels();
  }

  private static List<Example> all(Examples examples) {
    return IntStream.range(0, examples.size()).mapToObj(i -> examples.get(i, 0)).toList();
  }
}
