package org.subdwarf.catalogs.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.subdwarf.catalogs.archive.Stars.FIRST_ID;
import static org.subdwarf.catalogs.archive.Stars.home;
import static org.subdwarf.testing.FakeService.reply;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.doctor.Doctor;
import org.subdwarf.catalogs.doctor.Finding;
import org.subdwarf.catalogs.frames.RemoteFrames;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.testing.FakeService;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.StarTable;

/**
 * The client as it is set up for the real services, with a local archive and fakes in their place.
 */
class RemoteArchiveTest {
  private static final List<Target> BARE = List.of(Target.UNKNOWN.withPosition(home(1)));
  private static Archive served;
  private static String tap;

  @AutoClose private final FakeService fake = new FakeService();

  @BeforeAll
  static void open(@TempDir Path folder) throws IOException {
    Stars.write(folder, IntStream.range(0, 60).mapToObj(Stars::new).toArray(Stars[]::new));
    served = Archive.local(folder, Stars.offline());
    tap = served.services().settings().text("gaia.urls");
  }

  @AfterAll
  static void close() {
    served.close();
  }

  private static Archive remote(Map<String, String> settings) throws IOException {
    return Archive.remote(Stars.offline().with(settings));
  }

  private Archive withSkyServer() throws IOException {
    return remote(Map.of("gaia.urls", tap, "skyserver.urls", fake.uri("/sql").toString()));
  }

  @Test
  void slicedJobsGiveWhatOneSynchronousQueryGives() throws IOException {
    try (Archive archive = remote(Map.of("gaia.urls", tap, "vizier.urls", tap))) {
      List<Target> stars = archive.select(Selection.PAPER, Slices.NOT_KEPT);
      assertThat(stars).hasSize(60).isEqualTo(served.select(Selection.PAPER, Slices.NOT_KEPT));
      assertThat(
              archive.complete(
                  stars.stream()
                      .map(star ->
                          Target.UNKNOWN.withPosition(Objects.requireNonNull(star.position())))
                      .toList()))
          .isEqualTo(stars);
    }
  }

  @Test
  void halvesASliceThatTimesOutThreeTimesAndThenTurnsToAMirror() throws IOException {
    fake.on("/async", reply(303, "", "Location", "/async/1"))
        .on("/async/1", reply(200, "<job><phase>ABORTED</phase></job>"));
    try (Archive archive =
        remote(Map.of("gaia.urls", fake.uri("") + "," + tap, "gaia.slices", "1"))) {
      assertThat(archive.select(new Selection(HrCuts.PAPER, false, null, null), Slices.NOT_KEPT))
          .hasSize(60);
      assertThat(fake.requests())
          .filteredOn(request -> request.method().equals("POST"))
          .extracting(FakeService.Seen::body)
          .hasSize(4)
          .doesNotHaveDuplicates()
          .allMatch(query -> query.contains("sdssdr13_photoprimary"));
    }
  }

  @Test
  void doctorMissesAStarThatTheRealSkyHas() throws IOException {
    try (Archive archive = remote(Map.of("gaia.urls", tap))) {
      assertThat(new Doctor(archive).examine())
          .filteredOn(finding -> finding.part().startsWith("Gaia") && !finding.works())
          .extracting(Finding::part)
          .containsExactly("Gaia by id");
    }
  }

  @Test
  void estimatesAWideSelectionFromASample() throws IOException {
    try (Archive archive =
        remote(
            Map.of(
                "gaia.urls",
                tap,
                "vizier.urls",
                tap,
                "gaia.sample",
                "g.source_id < " + (FIRST_ID + 6),
                "gaia.sample-share",
                "0.1"))) {
      assertThat(archive.estimate(Selection.PAPER)).isEqualTo(60);
    }
  }

  @Test
  void turnsToAMirrorAndStaysThere() throws IOException {
    fake.on("/sync", reply(500, "quota exceeded"));
    try (Archive archive =
        remote(
            Map.of(
                "gaia.urls", fake.uri("") + "," + tap, "vizier.urls", tap, "http.attempts", "2"))) {
      assertThat(archive.complete(BARE))
          .isEqualTo(served.complete(BARE))
          .isEqualTo(archive.complete(BARE));
      assertThat(fake.requests()).hasSize(2);
    }
  }

  @Test
  void neverGoesOnWithoutGaia() throws IOException {
    fake.on("/sync", reply(500, "quota exceeded"));
    try (Archive archive =
        remote(Map.of("gaia.urls", fake.uri("").toString(), "vizier.urls", tap))) {
      assertThatThrownBy(() -> archive.complete(BARE))
          .isInstanceOf(ServiceException.class)
          .hasMessageContainingAll("Gaia", "quota exceeded");
    }
  }

  @Test
  void offlineItNamesTheServiceAndWhatStillWorks() throws IOException {
    try (Archive archive = remote(Map.of("http.first-delay-seconds", "600"))) {
      assertThatThrownBy(() -> archive.complete(BARE))
          .hasMessageContainingAll("Gaia", "subdwarf demo", "--frames");
      assertThatThrownBy(() -> archive.select(Selection.PAPER, Slices.NOT_KEPT))
          .hasMessageContainingAll("VizieR", "subdwarf demo", "--frames");
    }
  }

  @Test
  void fallsBackToSkyServer() throws IOException {
    fake.on(
        "/sql",
        reply(
            200,
            "#Table1\nidx,objID,sdss_ra,sdss_dec,clean\n0,1237652943176138869,10.1,20.0001,1\n"));
    try (Archive archive = withSkyServer()) {
      assertThat(archive.complete(BARE).getFirst().sdss())
          .isEqualTo(new SdssObject(1237652943176138869L, new SkyPosition(10.1, 20.0001), true));
      assertThat(fake.requests().getFirst().query())
          .contains("VALUES (0,10.100000,20.000000)", "t.dec,0.05)");
    }
  }

  @Test
  void takesNoErrorOfSkyServersForNoMatch() throws IOException {
    Map<String, String> errors =
        Map.of(
            "<html><title>Skyserver Error</title></html>", "Skyserver Error",
            "#Table1\nerror_message\n\"Too many queries\"\n", "Too many queries",
            "{\"ErrorMessage\": \"Timeout\"}", "Timeout",
            "#Table1\nra,dec\n", "has no column",
            "#Table1\nidx,objID,sdss_ra,sdss_dec,clean\n0,1237652943176138869,10.1", "cut short",
            "#Table1\nidx,objID,sdss_ra,sdss_dec,clean\n0,1.23765294317614E+18,10.1,20,1\n",
                "not an integer");
    for (Map.Entry<String, String> error : errors.entrySet()) {
      fake.on("/sql", reply(200, error.getKey()));
      try (Archive archive = withSkyServer()) {
        assertThatThrownBy(() -> archive.complete(BARE))
            .isInstanceOf(ServiceException.class)
            .hasMessageContaining(error.getValue());
      }
    }
  }

  @Test
  void readsSkyServersRecordedReplies() throws IOException {
    for (Map.Entry<String, Integer> file :
        Map.of("skyserver-photo.csv", 18, "skyserver-spectro.csv", 1).entrySet()) {
      fake.on(
          "/sql",
          reply(200, Files.readAllBytes(Outside.shared("services/recorded/" + file.getKey()))));
      try (Archive archive = withSkyServer()) {
        StarTable table = archive.services().skyServer().first(server -> server.run("SELECT 1"));
        assertThat(table.getRowCount()).isEqualTo((long) file.getValue());
        for (int row = 0; row < table.getRowCount(); row++) {
          Object[] cells = table.getRow(row);
          assertThat(Field.ofObjId(Long.parseLong((String) cells[2])))
              .hasToString(cells[3] + "-" + cells[5] + "-" + cells[6]);
        }
      }
    }
  }

  @Test
  void resolvesNamesWithSesame() throws IOException {
    fake.on(
        "/sesame",
        reply(200, "<html>Proxy trouble</html>"),
        reply(
            200,
            "<Sesame><Target><Resolver><jradeg>10.1</jradeg>\n <jdedeg>+20.0</jdedeg></Resolver></Target></Sesame>"),
        reply(200, "<Sesame><Target><INFO> *** Nothing found *** </INFO></Target></Sesame>"));
    List<Target> named = List.of(Target.UNKNOWN.withName("PG 0001+200"));
    try (Archive archive =
        remote(
            Map.of(
                "gaia.urls",
                tap,
                "vizier.urls",
                tap,
                "sesame.urls",
                fake.uri("/sesame").toString()))) {
      assertThat(archive.complete(named).getFirst().gaia().sourceId()).isEqualTo(FIRST_ID + 1);
      assertThat(archive.complete(named).getFirst().failure())
          .extracting(Failure::status)
          .isEqualTo(Status.BAD_POSITION);
      assertThat(fake.requests().getFirst().query()).isEqualTo("PG 0001+200");
    }
  }

  @Test
  void aLocalArchiveReplacesEveryAddress(@TempDir Path folder) throws IOException {
    try (Archive archive = Archive.local(Stars.write(folder, new Stars(1)), Settings.defaults())) {
      assertThat(archive.services().settings().all().values())
          .filteredOn(value -> value.matches("https?://(?!localhost).*"))
          .isNotEmpty()
          .allMatch(value -> value.matches("http://127\\.0\\.0\\.1:[^,]*"));
      assertThat(archive.key()).isNotEqualTo(served.key());
    }
  }

  @Test
  void aLocalArchiveKeepsItsKeyWhenMoved(@TempDir Path folder) throws IOException {
    String key;
    try (Archive archive =
        Archive.local(Stars.write(folder.resolve("a"), new Stars(1)), Stars.offline())) {
      key = archive.key();
    }
    try (Archive moved =
        Archive.local(Files.move(folder.resolve("a"), folder.resolve("b")), Stars.offline())) {
      assertThat(moved.key()).isEqualTo(key);
    }
  }

  @Test
  void theDefaultFrameAddressIsDr17s() {
    assertThat(
            RemoteFrames.address(
                    Settings.defaults().text("frames.url"), new Field(94, 1, 12), Band.G)
                .toString())
        .endsWith("dr17/eboss/photoObj/frames/301/94/1/frame-g-000094-1-0012.fits.bz2");
  }

  @Test
  void namesWhatIsWrongWithALocalArchiveOrASetting(@TempDir Path folder) throws IOException {
    assertThatThrownBy(() -> Archive.local(folder, Stars.offline()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no local archive");
    Files.writeString(Stars.write(folder, new Stars(1)).resolve("tables/basic.parquet"), "damaged");
    try (Archive archive = Archive.local(folder, Stars.offline())) {
      assertThatThrownBy(() -> archive.complete(BARE))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("basic.parquet");
    }
    assertThatThrownBy(() -> remote(Map.of("gaia.urls", "no address")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("gaia.urls");
  }
}
