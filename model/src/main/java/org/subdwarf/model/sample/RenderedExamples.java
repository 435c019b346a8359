package org.subdwarf.model.sample;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.render.Renderer;

/** Labelled magnitudes, drawn afresh onto real sky for every view. */
public final class RenderedExamples implements Examples {
  private static final double MAX_EBV = 0.6;
  private static final double TRAINING_DUST_SHARE = 0.25;
  private static final double BRIGHTEST_TWIN_G = 19.5;
  private static final double FAINTEST_TWIN_G = 22;

  /** Training gets one galaxy or blank stamp for this many stars. */
  private static final int STARS_PER_EXTRA = 50;

  private static final int EXTRAS_PER_BLANK = 4;

  private final List<LabelledStar> stars;
  private final Renderer renderer;
  private final long seed;
  private final double dustShare;
  private final int extras;

  private RenderedExamples(
      List<LabelledStar> stars, Renderer renderer, long seed, double dustShare, int extras) {
    this.stars = List.copyOf(stars);
    this.renderer = renderer;
    this.seed = seed;
    this.dustShare = dustShare;
    this.extras = extras;
  }

  /**
   * A quarter of the views are reddened, and galaxies and blank sky follow the stars.
   *
   * <p>Spectra of faint objects were taken of white dwarfs and quasars, yet most faint objects are
   * ordinary stars. Half of the ordinary stars therefore get a faint twin, or the model would take
   * faintness for heat.
   */
  public static Examples forTraining(List<LabelledStar> stars, Renderer renderer, long seed) {
    List<LabelledStar> all = new ArrayList<>(stars);
    var random = new SplittableRandom(seed);
    for (LabelledStar star : stars) {
      if (star.isOrdinary() && random.nextDouble() < star.weight() / 2) {
        all.add(star.twinAt(random.nextDouble(BRIGHTEST_TWIN_G, FAINTEST_TWIN_G)));
      }
    }
    return new RenderedExamples(
        all, renderer, seed, TRAINING_DUST_SHARE, stars.size() / STARS_PER_EXTRA);
  }

  /** The stars alone, at their observed magnitudes. */
  public static Examples heldOut(List<LabelledStar> stars, Renderer renderer, long seed) {
    return new RenderedExamples(stars, renderer, seed, 0, 0);
  }

  @Override
  public int size() {
    return stars.size() + extras;
  }

  @Override
  public Example get(int index, long view) {
    RandomGenerator random = Views.random(seed, index, view);
    if (index >= stars.size()) {
      boolean blank = index % EXTRAS_PER_BLANK == 0;
      return new Example(
          blank ? renderer.blank(random) : renderer.galaxy(random),
          StarClass.OTHER,
          blank ? "blank" : "galaxy",
          1,
          Double.NaN,
          Double.NaN,
          Astrometry.NONE,
          0);
    }
    double ebv = random.nextDouble() < dustShare ? random.nextDouble(MAX_EBV) : 0;
    LabelledStar star = stars.get(index).behindDust(ebv);
    return star.seenAs(renderer.star(star.magnitudes(), random));
  }

  @Override
  public Optional<Examples> reddened() {
    return Optional.of(new RenderedExamples(stars, renderer, seed, 1, 0));
  }
}
