package org.subdwarf.catalogs.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.subdwarf.catalogs.archive.Stars.FIRST_ID;
import static org.subdwarf.catalogs.archive.Stars.FIRST_OBJID;
import static org.subdwarf.catalogs.archive.Stars.home;
import static org.subdwarf.catalogs.archive.Stars.north;
import static org.subdwarf.catalogs.archive.Stars.withId;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;

class CompletionTest {
  private static Archive archive;

  @BeforeAll
  static void open(@TempDir Path folder) throws IOException {
    Stars.write(
        folder,
        new Stars(1).named("PG 0001+200"),
        // A white dwarf at 1.5 arcsec a year, with a neighbour beside each place it is listed at.
        new Stars(2).moving(1500).parallax(40, 0.1).named("Runner"),
        new Stars(3).at(beside(0)),
        new Stars(4).at(beside(-13 * 1.5)),
        new Stars(5).at(beside(-16 * 1.5)),
        // Too faint for Gaia, beside a star that is not.
        new Stars(6).id(null),
        new Stars(7).at(north(home(6), 1.4)),
        new Stars(8).sdssObject(null),
        new Stars(9).at(new SkyPosition(359.99999, 0)),
        new Stars(10).parallax(Double.NaN, Double.NaN).moving(0));
    archive = Archive.local(folder, Stars.offline());
  }

  private static SkyPosition beside(double northArcsec) {
    SkyPosition on = north(home(2), northArcsec);
    return new SkyPosition(on.raDeg() + 1.0 / 3600, on.decDeg());
  }

  @AfterAll
  static void close() {
    archive.close();
  }

  private static Target complete(Target target) throws IOException {
    return archive.complete(List.of(target)).getFirst();
  }

  private static Target at(SkyPosition position) throws IOException {
    return complete(Target.UNKNOWN.withPosition(position));
  }

  private static void assertIsStar(Target target, int number) {
    assertThat(target.failure()).isNull();
    assertThat(target.gaia().sourceId()).isEqualTo(FIRST_ID + number);
    assertThat(target.sdss()).extracting(SdssObject::objId).isEqualTo(FIRST_OBJID + number);
  }

  private static void assertFailed(Target target, Status status, String... words) {
    Failure failure = Objects.requireNonNull(target.failure());
    assertThat(failure.status()).isEqualTo(status);
    assertThat(failure.reason()).contains(words);
  }

  @Test
  void idNameAndPositionGiveTheSameStarInOrder() throws IOException {
    List<Target> done =
        archive.complete(
            List.of(
                withId(FIRST_ID + 1),
                Target.UNKNOWN.failed(Status.BAD_POSITION, "unreadable"),
                Target.UNKNOWN.withName("pg0001+200"),
                Target.UNKNOWN.withPosition(north(home(1), 2.5))));
    assertFailed(done.get(1), Status.BAD_POSITION, "unreadable");
    for (int row : new int[] {0, 2, 3}) {
      assertIsStar(done.get(row), 1);
      assertThat(done.get(row).gaia()).isEqualTo(new Stars(1).build().gaia());
      assertThat(done.get(row).frames()).isEqualTo(new Field(94, 1, 12));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {2000, 2003, 2015.5, 2016})
  void aFastStarGetsItsOwnParallaxAtAnyEpoch(double epoch) throws IOException {
    Target star = at(north(home(2), (epoch - 2016) * 1.5));
    assertIsStar(star, 2);
    assertThat(star.gaia().astrometry().parallaxMas()).isEqualTo(40);
  }

  @Test
  void aFastStarIsFoundByIdAndName() throws IOException {
    assertIsStar(complete(withId(FIRST_ID + 2)), 2);
    assertIsStar(complete(Target.UNKNOWN.withName("Runner")), 2);
  }

  @Test
  void itsNeighboursKeepTheirOwn() throws IOException {
    assertIsStar(at(beside(0)), 3);
    assertIsStar(at(beside(-13 * 1.5)), 4);
  }

  @Test
  void aStarThatGaiaLacksBorrowsNoParallax() throws IOException {
    Target star = at(home(6));
    assertThat(star.sdss()).extracting(SdssObject::objId).isEqualTo(FIRST_OBJID + 6);
    assertThat(star.gaia()).isEqualTo(GaiaSource.NONE);
  }

  @Test
  void matchesAcrossZeroRightAscension() throws IOException {
    assertIsStar(at(new SkyPosition(0.0002, 0)), 9);
  }

  @Test
  void aSourceWithoutAParallaxIsStillMatched() throws IOException {
    Target star = at(home(10));
    assertIsStar(star, 10);
    assertThat(star.gaia().astrometry().parallaxMas()).isNaN();
  }

  @Test
  void takesGaiasValuesAndFlagsThoseThatContradictThem() throws IOException {
    Astrometry gaias = at(home(1)).gaia().astrometry();
    Target agreeing = withOwn(1, 1.02, gaias.gMag() + 0.1);
    assertThat(agreeing.gaia().astrometry()).isEqualTo(gaias);
    assertThat(agreeing.flags(false)).isEmpty();
    for (Target odd : List.of(withOwn(1, 0.001, gaias.gMag()), withOwn(1, 1, 4.3))) {
      assertThat(odd.gaia().astrometry()).isEqualTo(gaias);
      assertThat(odd.flags(false)).containsExactly(Flag.UNLIKE_GAIA);
    }
  }

  @Test
  void keepsTheUsersParallaxWhereGaiaHasNone() throws IOException {
    Target star = withOwn(10, 7, Double.NaN);
    assertThat(star.gaia().astrometry())
        .isEqualTo(new Astrometry(7, 0.02, at(home(10)).gaia().astrometry().gMag(), Double.NaN));
    assertThat(star.flags(false)).isEmpty();
  }

  @Test
  void saysWhenAPositionThatMatchesNothingLooksRounded() throws IOException {
    assertThat(at(new SkyPosition(12.34, 5.67)).failure().reason()).contains("rounded");
    assertThat(at(new SkyPosition(12.3412, 5.6712)).failure().reason()).doesNotContain("rounded");
  }

  private static Target withOwn(int star, double parallaxMas, double gMag) throws IOException {
    var own =
        new GaiaSource(
            null,
            new Astrometry(parallaxMas, 0.02, gMag, Double.NaN),
            Double.NaN,
            Double.NaN,
            Double.NaN);
    return complete(Target.UNKNOWN.withPosition(home(star)).withGaia(own));
  }

  @Test
  void anIdThatGaiaLacksYieldsToThePosition() throws IOException {
    assertIsStar(complete(withId(12345).withPosition(home(1))), 1);
  }

  @Test
  void anIdMendsARoundedPositionButNotAContradiction() throws IOException {
    assertIsStar(complete(withId(FIRST_ID + 1).withPosition(north(home(1), 15))), 1);
    assertFailed(
        complete(withId(FIRST_ID + 1).withPosition(home(7))),
        Status.BAD_POSITION,
        "arcsec from its Gaia source");
  }

  @Test
  void saysWhyAStarHasNoStamp() throws IOException {
    assertFailed(complete(withId(12345)), Status.BAD_POSITION, "no source 12345");
    assertFailed(complete(Target.UNKNOWN.withName("Nemo")), Status.BAD_POSITION, "Nemo");
    assertFailed(at(home(50)), Status.OUTSIDE_SDSS, "within 3 arcsec");
    assertFailed(at(home(8)), Status.OUTSIDE_SDSS, Long.toString(FIRST_ID + 8));
  }

  @Test
  void aNamedFieldNeedsNoSdssObject() throws IOException {
    Target star = complete(Target.UNKNOWN.withPosition(home(8)).withField(new Field(1, 2, 3)));
    assertThat(star.failure()).isNull();
    assertThat(star.centre()).isEqualTo(home(8));
    assertThat(star.gaia().astrometry().parallaxMas()).isEqualTo(1);
  }

  @Test
  void completeStarsCostNoRequest() throws IOException {
    List<Target> done = List.of(at(home(1)));
    try (Archive offline = Archive.remote(Stars.offline())) {
      assertThat(offline.complete(done)).isEqualTo(done);
    }
  }
}
