package org.subdwarf.catalogs.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.subdwarf.catalogs.archive.Stars.FIRST_ID;
import static org.subdwarf.catalogs.archive.Stars.home;
import static org.subdwarf.catalogs.archive.Stars.north;
import static org.subdwarf.catalogs.archive.Stars.withId;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.local.ArchiveStar;
import org.subdwarf.catalogs.local.Listing;
import org.subdwarf.catalogs.match.GaiaEntry;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.sky.Cone;

class SelectionTest {
  private static final Selection HR = new Selection(HrCuts.PAPER, false, null, null);
  private static Archive archive;

  private static Stars[] stars() {
    return new Stars[] {
      new Stars(1).in(Listing.CULPAN_CANDIDATE, ""),
      new Stars(2).notClean().moving(900),
      new Stars(3).parallax(1, 0.25).in(Listing.CULPAN_CANDIDATE, ""),
      new Stars(4).light(17.5, -0.3, 100),
      new Stars(5).light(12, 0.5, 100),
      new Stars(6).light(14.5, -0.3, 20),
      new Stars(7).sdssObject(null),
      // A fainter companion of star 1, which SDSS did not resolve.
      new Stars(8).at(north(home(1), 0.5)).light(16, -0.3, 100).sdssObject(1)
    };
  }

  @BeforeAll
  static void open(@TempDir Path folder) throws IOException {
    archive = Archive.local(Stars.write(folder, stars()), Stars.offline());
  }

  @AfterAll
  static void close() {
    archive.close();
  }

  private static List<Long> numbers(List<Target> targets) {
    return targets.stream()
        .map(star -> Objects.requireNonNull(star.gaia().sourceId()) - FIRST_ID)
        .toList();
  }

  private static List<String> whyNot(int number, Selection selection) throws IOException {
    return archive.whyNotSelected(withId(FIRST_ID + number), selection);
  }

  @Test
  void takesBothSetsWithEachStarOnce() throws IOException {
    List<Target> stars = archive.select(Selection.PAPER, Slices.NOT_KEPT);
    assertThat(numbers(stars)).containsExactly(1L, 2L, 3L);
    assertThat(stars.get(1).sdss()).isEqualTo(stars()[1].build().sdss());
    assertThat(archive.complete(stars).get(2).gaia()).isEqualTo(stars()[2].build().gaia());
    assertThat(archive.estimate(Selection.PAPER)).isEqualTo(3);
    assertThat(numbers(archive.select(new Selection(null, true, null, null), Slices.NOT_KEPT)))
        .containsExactly(1L, 3L);
  }

  @Test
  void obeysAConeAndOtherCuts() throws IOException {
    assertThat(
            numbers(
                archive.select(
                    new Selection(HrCuts.PAPER, true, new Cone(home(3), 0.12), null),
                    Slices.NOT_KEPT)))
        .containsExactly(2L, 3L);
    HrCuts loose = new HrCuts(3, 0.1, -0.7, 0.7, -1, 8, -2);
    assertThat(numbers(archive.select(new Selection(loose, false, null, null), Slices.NOT_KEPT)))
        .containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
  }

  @Test
  void runsTheUsersQuery() throws IOException {
    String adql = "SELECT source_id FROM gaiadr3.gaia_source WHERE bp_rp > 0";
    assertThat(numbers(archive.select(new Selection(null, false, null, adql), Slices.NOT_KEPT)))
        .containsExactly(5L);
    assertThatThrownBy(() ->
            archive.select(
                new Selection(null, false, null, adql + " AND colour > 1"), Slices.NOT_KEPT))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("colour");
  }

  @Test
  void givesTheMarginOfEachFailedCut() throws IOException {
    assertThat(whyNot(1, HR)).isEmpty();
    assertThat(whyNot(3, Selection.PAPER)).isEmpty();
    assertThat(whyNot(3, HR))
        .containsExactly(
            "its parallax over error is 4.000, which is 1.000 below the limit of 5.000 (Eq. 18)");
    assertThat(whyNot(4, Selection.PAPER))
        .hasSize(2)
        .first()
        .asString()
        .contains("M_G is 7.500, which is 0.500 above");
    assertThat(whyNot(5, HR))
        .singleElement()
        .asString()
        .contains("1.150 below the limit of 3.150", "curve");
    assertThat(whyNot(6, HR)).singleElement().asString().contains("error of BP-RP is 0.077");
    assertThat(whyNot(7, HR)).singleElement().asString().contains("no SDSS object");
    assertThat(
            whyNot(
                1, new Selection(HrCuts.PAPER, true, new Cone(north(home(1), 3600), 0.75), null)))
        .singleElement()
        .asString()
        .contains("0.2500 deg outside");
  }

  @Test
  void theQueryAndTheExplanationAgreeOnRandomStars(@TempDir Path folder) throws IOException {
    Random random = new Random(7);
    Stars[] stars = new Stars[600];
    Arrays.setAll(
        stars,
        n ->
            new Stars(n)
                .parallax(random.nextDouble(-0.2, 3), random.nextDouble(0.02, 0.3))
                .light(
                    random.nextDouble(8, 19),
                    random.nextDouble(-0.9, 0.9),
                    random.nextDouble(15, 120)));
    List<Long> expected = new ArrayList<>();
    for (int n = 0; n < stars.length; n++) {
      ArchiveStar star = stars[n].build();
      double colourError = 2.5 / Math.log(10) * Math.sqrt(2) / star.fluxOverError();
      if (HrCuts.PAPER
          .failedBy(new GaiaEntry(n, star.position(), star.gaia(), colourError))
          .isEmpty()) {
        expected.add((long) n);
      }
    }
    try (Archive many = Archive.local(Stars.write(folder, stars), Stars.offline())) {
      assertThat(numbers(many.select(HR, Slices.NOT_KEPT)))
          .hasSizeBetween(50, 400)
          .isEqualTo(expected);
    }
  }

  @Test
  void asksLessOfAnArchiveThatLacksTables(@TempDir Path folder) throws IOException {
    Stars.write(folder, stars());
    Files.delete(folder.resolve("tables/external.sdssdr13_photoprimary.parquet"));
    Files.delete(folder.resolve("tables/J/A+A/662/A40/hotsd.parquet"));
    try (Archive mirror = Archive.local(folder, Stars.offline())) {
      List<Target> stars = mirror.select(Selection.PAPER, Slices.NOT_KEPT);
      assertThat(numbers(stars)).containsExactly(1L, 2L, 8L);
      assertThat(mirror.complete(stars).get(1).sdss()).isEqualTo(stars()[1].build().sdss());
    }
    Files.delete(folder.resolve("tables/gaiadr3.sdssdr13_best_neighbour.parquet"));
    try (Archive mirror = Archive.local(folder, Stars.offline())) {
      assertThat(numbers(mirror.select(HR, Slices.NOT_KEPT))).containsExactly(1L, 2L, 7L, 8L);
    }
  }

  @Test
  void halvesASelectionThatOverflowsAndRefusesAHugeOne(@TempDir Path folder) throws IOException {
    Stars.write(
        folder,
        IntStream.range(0, 5).mapToObj(n -> new Stars(n).id((n + 1L) << 60)).toArray(Stars[]::new));
    Settings small = Stars.offline().with(Map.of("tap.fetch-rows", "2"));
    try (Archive limited = Archive.local(folder, small)) {
      assertThat(limited.select(HR, Slices.NOT_KEPT)).hasSize(5);
    }
    try (Archive limited = Archive.local(folder, small.with(Map.of("selection.max-stars", "3")))) {
      assertThatThrownBy(() -> limited.select(HR, Slices.NOT_KEPT))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("more than 3 stars");
    }
  }

  @Test
  void doesNotTakeANeighbourThatGaiaMatchedFromTooFar(@TempDir Path folder) throws IOException {
    Stars.write(folder, new Stars(1).sdssOffset(2.6));
    try (Archive far = Archive.local(folder, Stars.offline())) {
      assertThat(far.complete(far.select(HR, Slices.NOT_KEPT)))
          .singleElement()
          .matches(star -> star.sdss() == null && star.failure() != null);
    }
  }

  @Test
  void refusesNonsense() {
    assertThatThrownBy(() -> new HrCuts(5, 0.05, 1, 0, -1, 7, 0))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("BP-RP");
    assertThatThrownBy(() -> new HrCuts(5, 0.05, 0, 1, -1, Double.NaN, 0))
        .isInstanceOf(InputException.class);
    assertThatThrownBy(() -> new Selection(null, false, null, null))
        .isInstanceOf(InputException.class);
  }
}
