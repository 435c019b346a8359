package org.subdwarf.catalogs.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.subdwarf.catalogs.archive.Stars.FIRST_ID;
import static org.subdwarf.catalogs.archive.Stars.FIRST_OBJID;
import static org.subdwarf.catalogs.archive.Stars.home;
import static org.subdwarf.catalogs.archive.Stars.north;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.local.Listing;
import org.subdwarf.catalogs.novelty.KnownCatalogue;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.novelty.Novelty.Kind;
import org.subdwarf.catalogs.services.TableOf;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.testing.FakeService;
import uk.ac.starlink.table.StarTable;

class NoveltyTest {
  private static final List<String> SUBDWARFS =
      List.of("sdB", "sd", "He-sdOB", "iHe-sdO", "sdB+WD", "F5V+sdB", "sdBV");
  private static final List<String> OTHERS = List.of("[WR]", "O(H)", "O(He)", "PG1159", "sdA");
  private static final int FIRST_LISTED = 8 + SUBDWARFS.size() + OTHERS.size();
  private static final List<String> LISTED =
      List.of("HB*", "HB* sdB", "* B1VI", "* B8VII", "* sd:F8", "EB*");
  private static Archive archive;

  private static Stars[] stars() {
    List<Stars> stars =
        new ArrayList<>(
            List.of(
                new Stars(0),
                new Stars(1)
                    .in(Listing.CULPAN_CANDIDATE, "")
                    .in(Listing.GEIER_2017, "sdB")
                    .in(Listing.SIMBAD, "CV* sdO"),
                new Stars(2).in(Listing.GEIER_2020, "sdO").in(Listing.WU_2025, "").moving(800),
                new Stars(3).in(Listing.WU_2025, ""),
                new Stars(4).in(Listing.SIMBAD, "WD* DA3").moving(800),
                new Stars(5).in(Listing.SIMBAD, "WD*"),
                new Stars(6).in(Listing.SIMBAD, "* OB-"),
                new Stars(7)
                    .at(north(home(6), 1.8))
                    .in(Listing.SIMBAD, "QSO")
                    .in(Listing.CULPAN_CANDIDATE, "")));
    Stream.concat(SUBDWARFS.stream(), OTHERS.stream())
        .forEach(type -> stars.add(new Stars(stars.size()).in(Listing.CULPAN_KNOWN, type)));
    LISTED.forEach(type -> stars.add(new Stars(stars.size()).in(Listing.SIMBAD, type)));
    int blended = stars.size();
    stars.add(new Stars(blended).in(Listing.SIMBAD, "*"));
    stars.add(new Stars(blended + 1).at(north(home(blended), 0.8)).in(Listing.SIMBAD, "CV*"));
    return stars.toArray(Stars[]::new);
  }

  @BeforeAll
  static void open(@TempDir Path folder) throws IOException {
    archive = Archive.local(Stars.write(folder, stars()), Stars.offline());
  }

  @AfterAll
  static void close() {
    archive.close();
  }

  private static List<Novelty> novelty(
      Archive from, int first, int count, KnownCatalogue... imported) throws IOException {
    List<Target> stars =
        IntStream.range(first, first + count).mapToObj(n -> Stars.withId(FIRST_ID + n)).toList();
    return from.novelty(archive.complete(stars), List.of(imported));
  }

  private static KnownCatalogue imported(String text) {
    return KnownCatalogue.of("mine", UserTable.ofText(text).table());
  }

  @Test
  void weighsTheCatalogues() throws IOException {
    assertThat(novelty(archive, 0, 7))
        .containsExactly(
            new Novelty(Kind.NEW, null, null),
            new Novelty(Kind.KNOWN_OTHER, "SIMBAD", "CV* sdO"),
            new Novelty(Kind.KNOWN, "Geier 2020", "sdO"),
            new Novelty(Kind.EARLIER_CANDIDATE, "Wu 2025", null),
            new Novelty(Kind.KNOWN_OTHER, "SIMBAD", "WD* DA3"),
            new Novelty(Kind.NEW, "SIMBAD", "WD*"),
            new Novelty(Kind.NEW, "SIMBAD", "* OB-"));
  }

  @Test
  void readsSimbadsTypesAndLooksPastABareEntry() throws IOException {
    assertThat(novelty(archive, FIRST_LISTED, LISTED.size() + 1))
        .extracting(one -> one.knownType() + ": " + one.kind().key())
        .containsExactly(
            "HB*: known_other",
            "HB* sdB: known",
            "* B1VI: known",
            "* B8VII: known_other",
            "* sd:F8: known_other",
            "EB*: new",
            "CV*: known_other");
  }

  @Test
  void anEntryThatSaysNothingLeavesAStarUncheckedIfACatalogueIsMissing(@TempDir Path folder)
      throws IOException {
    Files.delete(Stars.write(folder, stars()).resolve("tables/J/A+A/693/A245/table9.parquet"));
    try (Archive partial = Archive.local(folder, Stars.offline())) {
      assertThat(novelty(partial, 5, 1))
          .containsExactly(new Novelty(Kind.UNCHECKED, "Wu 2025", null));
    }
  }

  @Test
  void tellsCulpansSubdwarfsFromHisOtherStars() throws IOException {
    assertThat(novelty(archive, 8, SUBDWARFS.size()))
        .isEqualTo(
            SUBDWARFS.stream().map(type -> new Novelty(Kind.KNOWN, "Culpan 2022", type)).toList());
    assertThat(novelty(archive, 8 + SUBDWARFS.size(), OTHERS.size()))
        .isEqualTo(
            OTHERS.stream()
                .map(type -> new Novelty(Kind.KNOWN_OTHER, "Culpan 2022", type))
                .toList());
  }

  @Test
  void consultsImportedCatalogues() throws IOException {
    assertThat(novelty(archive, 0, 1, imported("ra,dec\n10.0002,20\n")))
        .containsExactly(new Novelty(Kind.KNOWN, "mine", null));
    assertThat(novelty(archive, 0, 1, imported("source_id,sp_type\n" + FIRST_ID + ",DO\n")))
        .containsExactly(new Novelty(Kind.KNOWN_OTHER, "mine", "DO"));
    assertThat(novelty(archive, 0, 1, imported("ra,dec,class\n10.0002,20,STAR\n")))
        .containsExactly(new Novelty(Kind.KNOWN, "mine", "STAR"));
    assertThatThrownBy(() -> imported("name,mag\nFeige 34,11\n"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no positions");
  }

  @Test
  void aMissingCatalogueGivesUncheckedAndNeverNew(@TempDir Path folder) throws IOException {
    Stars.write(folder, stars());
    Files.delete(folder.resolve("tables/basic.parquet"));
    Files.delete(folder.resolve("tables/J/A+A/693/A245/table9.parquet"));
    try (Archive partial = Archive.local(folder, Stars.offline())) {
      List<Novelty> found = novelty(partial, 0, 8);
      assertThat(found.get(0)).isEqualTo(new Novelty(Kind.UNCHECKED, "SIMBAD, Wu 2025", null));
      assertThat(found.get(2).kind()).isEqualTo(Kind.KNOWN);
      assertThat(found.get(7).kind())
          .as("a candidate that SIMBAD knows as a quasar")
          .isEqualTo(Kind.UNCHECKED);
    }
  }

  @Test
  void aDeadServiceIsNotAskedAgainForEveryBatch() throws IOException {
    try (FakeService dead = new FakeService()) {
      dead.on("/sync", FakeService.reply(503, "down")).on("/async", FakeService.reply(503, "down"));
      String url = dead.uri("").toString();
      try (Archive remote =
          Archive.remote(Stars.offline().with(Map.of("vizier.urls", url, "simbad.urls", url)))) {
        assertThat(novelty(remote, 0, 1).getFirst().kind()).isEqualTo(Kind.UNCHECKED);
        int asked = dead.requests().size();
        assertThat(novelty(remote, 0, 1).getFirst().kind()).isEqualTo(Kind.UNCHECKED);
        assertThat(dead.requests()).isNotEmpty().hasSize(asked);
        remote.forgetNoveltyFailures();
        novelty(remote, 0, 1);
        assertThat(dead.requests()).hasSize(2 * asked);
      }
    }
  }

  @Test
  void aStarWithoutAPositionIsUnchecked() throws IOException {
    assertThat(
            archive.novelty(
                List.of(Target.UNKNOWN, Target.UNKNOWN.withPosition(home(0))), List.of()))
        .extracting(Novelty::kind)
        .containsExactly(Kind.UNCHECKED, Kind.NEW);
  }

  @Test
  void recoveryLeavesOutTrainingStarsAndOtherTypes() throws IOException {
    StarTable results =
        new TableOf<>(List.of(8, 9, 10, 15))
            .column("objid", Long.class, n -> FIRST_OBJID + n)
            .column("candidate", Boolean.class, n -> n != 10)
            .build();
    assertThat(Recovery.of(archive, null, results, home(8)::equals))
        .containsExactly(
            new Recovery("Geier 2017", 1, 0, 0),
            new Recovery("Geier 2020", 1, 0, 0),
            new Recovery("Culpan 2022", 6, 2, 1));
  }
}
