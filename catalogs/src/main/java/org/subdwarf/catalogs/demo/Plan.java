package org.subdwarf.catalogs.demo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.local.ArchiveStar;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * A star before it has a place.
 *
 * @param serial counts the stars of its kind, from 1
 */
record Plan(StarKind kind, int serial, Trouble trouble) {
  private static final int NAMED_OF_EACH_KIND = 2;
  private static final double KM_S_PER_MAS_YR_KPC = 4.74;

  /** A star's light as it arrives, and Gaia's measurement of it. */
  record Seen(Spectrum light, GaiaSource gaia) {}

  /** The stars of a sky, shuffled. The first of each kind have names and no trouble. */
  static List<Plan> of(int stars, RandomGenerator random) {
    int others =
        Stream.of(StarKind.values())
            .filter(k -> k != StarKind.F)
            .mapToInt(k -> k.countAmong(stars))
            .sum();
    List<Plan> plans = new ArrayList<>();
    for (StarKind kind : StarKind.values()) {
      int count = kind == StarKind.F ? stars - others : kind.countAmong(stars);
      IntStream.rangeClosed(1, count)
          .forEach(serial -> plans.add(new Plan(kind, serial, Trouble.NONE)));
    }
    Collections.shuffle(plans, random);
    for (int i = 0, dealt = 0; i < stars; i++) {
      Plan plan = plans.get(i);
      if (plan.serial > NAMED_OF_EACH_KIND) {
        plans.set(i, new Plan(plan.kind, plan.serial, Trouble.ofStar(dealt++)));
      }
    }
    return plans;
  }

  /** Puts the star at a distance behind so much dust. Gaia's errors grow with G as in DR3. */
  Seen observe(double ebv, RandomGenerator random) {
    StarKind.Body body = kind.draw(random);
    Spectrum reddened = body.spectrum().reddened(ebv);
    double g =
        trouble == Trouble.SATURATED ? random.nextDouble(12, 12.6) : kind.drawApparentG(random);
    double modulus = g - (reddened.g() - body.spectrum().g()) - body.absoluteG();
    double parallaxMas = Math.pow(10, 2 - modulus / 5);
    double errorMas =
        Math.hypot(0.014, 0.024 * Math.pow(10, 0.23 * (g - 15))) * random.nextDouble(0.85, 1.2);
    boolean disturbed = trouble == Trouble.BLENDED || random.nextDouble() < 0.03;
    double ruwe = disturbed ? random.nextDouble(1.4, 3) : 1 + 0.05 * random.nextGaussian();
    double motionMasYr = Math.hypot(kind.speedKmS() * parallaxMas / KM_S_PER_MAS_YR_KPC, errorMas);
    GaiaSource gaia =
        new GaiaSource(
            random.nextLong(100_000_000_000_000_000L, 6_900_000_000_000_000_000L),
            new Astrometry(
                rounded(parallaxMas + errorMas * random.nextGaussian()),
                rounded(errorMas),
                rounded(g),
                rounded(ruwe)),
            rounded(motionMasYr * random.nextGaussian()),
            rounded(motionMasYr * random.nextGaussian()),
            rounded(reddened.bpRp() + 1.5 / fluxOverError(g) * random.nextGaussian()));
    return new Seen(reddened.atG(g), gaia);
  }

  /** The star as the catalogues list it. */
  DemoStar listed(
      Seen seen, SkyPosition at2016, @Nullable SdssObject sdss, RandomGenerator random) {
    List<String> names =
        serial <= NAMED_OF_EACH_KIND
            ? List.of("Simulated " + kind.spectralClass() + " " + serial)
            : List.of();
    double fluxOverError = fluxOverError(seen.gaia().astrometry().gMag());
    return new DemoStar(
        kind,
        trouble,
        new ArchiveStar(
            at2016,
            seen.gaia(),
            fluxOverError,
            sdss,
            names,
            Listings.of(this, sdss != null, random)));
  }

  private static double fluxOverError(double gMag) {
    return 400 * Math.pow(10, -0.28 * (gMag - 15));
  }

  private static double rounded(double value) {
    return Math.rint(value * 1e4) / 1e4;
  }
}
