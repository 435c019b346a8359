package org.subdwarf.portal.samp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.subdwarf.portal.samp.Servers.column;
import static org.subdwarf.testing.FakeService.reply;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.results.ClassifiedTable;
import org.subdwarf.catalogs.runs.RunState;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.testing.FakeService;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.samp.PrivateHub;
import org.subdwarf.vo.table.TableFormat;
import uk.ac.starlink.table.RowPermutedStarTable;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/** The plugin in real TOPCAT. */
class TopcatIT {
  private static final int ROWS = 48;
  private static final String ACTION = "Classify hot subdwarfs";

  /** Each star twice, with a column of the user's own that has the name of one of the results. */
  private static StarTable stars() throws IOException {
    StarTable stars =
        Servers.searched(
            "source_id, ra, dec, parallax AS \"Plx\", parallax_error AS \"e_Plx\", abs_g AS \"GMAG\","
                + " p_hot AS expected, candidate AS wanted, 'mine' AS status",
            ROWS / 2);
    return new RowPermutedStarTable(
        stars, LongStream.range(0, ROWS).map(row -> row % (ROWS / 2)).toArray());
  }

  private static void assertFilled(Topcat topcat, IntPredicate rows) throws IOException {
    StarTable table = topcat.table();
    List<Object> expected = column(table, "expected");
    List<Object> wanted = column(table, "wanted");
    assertThat(column(table, "p_hot"))
        .isEqualTo(
            IntStream.range(0, ROWS)
                .mapToObj(row -> rows.test(row) ? expected.get(row) : null)
                .toList());
    assertThat(column(table, "status")).containsOnly("mine");
    assertThat(column(table, "subdwarf_status")).contains("ok");
    assertThat(table.getColumnCount()).isEqualTo(9 + ClassifiedTable.addedColumns().size());
    assertThat(Tables.getColumnInfos(table))
        .anyMatch(info ->
            info.getName().equals("mag_g")
                && "mag".equals(info.getUnitString())
                && info.getDescription().contains("measured on the stamp"));
    List<Integer> candidates =
        IntStream.range(0, ROWS)
            .filter(rows)
            .filter(row -> wanted.get(row).equals(true))
            .boxed()
            .toList();
    assertThat(candidates).isNotEmpty();
    assertThat(topcat.tell("subsets"))
        .containsOnlyOnce("subdwarf_candidates=" + candidates)
        .containsOnlyOnce("high_confidence_candidates=")
        .contains(" candidates=[0]");
  }

  @Test
  void putsTheRightValuesOnTheRightRows() throws IOException {
    Servers.local();
    String token = Servers.token(Servers.USER);
    try (Topcat topcat = new Topcat(Servers.save(stars(), TableFormat.VOTABLE))) {
      topcat.tell("sort", 2);
      topcat.tell("subset", "candidates", ROWS);
      topcat.tell("subset", "every_third", 3);
      topcat.tell("click", ACTION);
      assertThat(
              Stream.of("Subset", "RA", "Parallax error", "Gaia G")
                  .map(f -> topcat.tell("field", f)))
          .containsExactly("every_third", "ra  ($2)", "e_Plx  ($5)", " ");
      topcat.tell("click", "Classify");
      topcat.until("Run \"subdwarf serve\"", "text");

      topcat.tell("type", "Portal", Servers.hosted().url());
      topcat.tell("click", "Classify");
      topcat.until("needs a valid token", "text");
      topcat.tell("type", "Token", token);
      topcat.tell("click", "Classify");
      topcat.until("Rows: 16.", "text");
      assertFilled(topcat, row -> row % 3 == 0);

      try (PrivateHub hub = new PrivateHub(Servers.LOCK_FILE)) {
        new Peer(hub).portal();
        topcat.tell("type", "Portal", " ");
        topcat.tell("subset", "every_second", 2);
        topcat.tell("click", ACTION);
        topcat.tell("click", "Classify");
        topcat.until("Rows: 24.", "text");
        assertFilled(topcat, row -> row % 3 == 0 || row % 2 == 0);

        topcat.tell("activate", 2);
        topcat.until("picture of 576", "text");
        topcat.tell("arrange");
        topcat.until("picture of 576", "text");
        Path screenshots =
            Files.createDirectories(Outside.REPOSITORY.resolve("portal/target/screenshots"));
        topcat.table();
        topcat.tell("screenshot", screenshots.resolve("plugin.png"));
      }
    }
  }

  @Test
  void usesTheColumnThatReplacedAnotherWithTheUnitInItsName() throws IOException {
    StarTable stars =
        Servers.searched("glon AS ra, ra / 15 AS \"RA [hr]\", dec, p_hot AS expected", 4);
    try (PrivateHub hub = new PrivateHub(Servers.LOCK_FILE);
        Topcat topcat = new Topcat(Servers.save(stars, TableFormat.VOTABLE))) {
      new Peer(hub).portal();
      topcat.tell("click", ACTION);
      assertThat(topcat.tell("field", "RA")).isEqualTo("ra  ($1)");
      topcat.tell("hide", 0);
      topcat.tell("click", "Classify");
      topcat.until("replaced or hidden", "text");
      topcat.tell("click", "Classify");
      topcat.until("Rows: 4.", "text");
      assertThat(column(topcat.table(), "p_hot")).isEqualTo(column(stars, "expected"));
    }
  }

  @Test
  void sitsOutAPortalThatIsRestarting() throws IOException {
    try (FakeService portal = new FakeService();
        Topcat topcat = new Topcat(Servers.save(stars(), TableFormat.VOTABLE))) {
      portal
          .on("/classify", reply(303, "", "Location", "/classify/1"))
          .on(
              "GET /classify/1",
              reply(502, "Bad gateway"),
              reply(200, "<job><phase>ERROR</phase><message>Its own end</message></job>"));
      topcat.tell("click", ACTION);
      topcat.tell("type", "Portal", portal.uri(""));
      topcat.tell("click", "Classify");
      topcat.until("Its own end", "text");
    }
  }

  @Test
  void cancelsAndLeavesTheTableAlone() throws IOException {
    Servers.local();
    StarTable many = new RowPermutedStarTable(Servers.searched("ra, dec", 1), new long[20_000]);
    try (PrivateHub hub = new PrivateHub(Servers.LOCK_FILE);
        Topcat topcat = new Topcat(Servers.save(many, TableFormat.VOTABLE))) {
      new Peer(hub).portal();
      topcat.tell("click", ACTION);
      topcat.tell("click", "Classify");
      topcat.until("of 20000 stars", "text");
      topcat.tell("click", "Cancel");
      topcat.until("Cancelled", "text");
      assertThat(topcat.table().getColumnCount()).isEqualTo(2);
      RunStore runs = new RunStore(DataFolder.open(Servers.local().data()));
      org.awaitility.Awaitility.await()
          .atMost(Duration.ofSeconds(Peer.PATIENCE_SECONDS))
          .until(() -> runs.list(User.LOCAL).getFirst().state() == RunState.CANCELLED);
    }
  }

  @Test
  void thePortalOffersAJava8JarWithNothingButThePlugin() throws IOException {
    URI jar = URI.create(Servers.local().url() + "/topcat/subdwarf-topcat.jar");
    List<String> classes = new ArrayList<>();
    try (ZipInputStream in = new ZipInputStream(jar.toURL().openStream())) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        if (entry.getName().endsWith(".class")) {
          classes.add(entry.getName());
          assertThat(in.readNBytes(8)[7])
              .as("the class file version of Java 8")
              .isEqualTo((byte) 52);
        }
      }
    }
    assertThat(classes).isNotEmpty().allMatch(name -> name.startsWith("org/subdwarf/topcat/"));
  }
}
