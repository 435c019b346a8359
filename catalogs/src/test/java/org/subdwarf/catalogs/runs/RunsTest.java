package org.subdwarf.catalogs.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.catalogue.Catalogue;
import org.subdwarf.catalogs.catalogue.Imports;
import org.subdwarf.catalogs.catalogue.StarFinder;
import org.subdwarf.catalogs.cutout.CutoutJob;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.pipeline.Pipeline;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.results.Why;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.catalogs.tables.ColumnChoice;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Device;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.testing.FakeService;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.sky.SkyPosition;
import org.subdwarf.vo.table.TableFormat;

class RunsTest {
  private static final User ALICE = new User("alice");
  private static final User BOB = new User("bob");
  private static final Settings SETTINGS =
      Settings.defaults()
          .with(Map.of("runs.pause-seconds", "0", "runs.at-once", "1", "runs.per-user", "2"));

  @TempDir static Path shared;
  private static Workspace reference;
  private static Run undisturbed;

  private DataFolder data;
  private FaultySky sky;
  private RunStore store;
  private Runs runs;
  private Catalogue published;

  @BeforeAll
  static void searchOnce() throws Exception {
    DemoSky.generate(shared.resolve("sky"), 7, 500);
    reference =
        Workspace.open(
            SETTINGS,
            DataFolder.open(shared.resolve("data"), true),
            Archive.local(shared.resolve("sky"), SETTINGS),
            Classifier.open((Path) null, Device.CPU, notice -> {}));
    undisturbed =
        reference
            .runs()
            .await(
                reference.runs().search(Selection.PAPER, "reference", User.LOCAL).id(), User.LOCAL);
    assertThat(undisturbed.state()).as(undisturbed.message()).isEqualTo(RunState.DONE);
  }

  @AfterAll
  static void closeReference() {
    reference.close();
  }

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    data = DataFolder.open(folder, true);
    sky = new FaultySky(reference.sky());
    store = new RunStore(data);
    runs = newRuns();
    published = Catalogue.published(data, SETTINGS);
  }

  @AfterEach
  void close() {
    runs.close();
    published.close();
  }

  @Test
  void theFunnelNarrowsAndAgreesWithTheCatalogue() throws IOException {
    Funnel funnel = undisturbed.funnel();
    assertThat(
            List.of(
                funnel.selected(),
                funnel.matched(),
                funnel.clean(),
                funnel.scored(),
                funnel.hot(),
                funnel.candidates(),
                funnel.highConfidence()))
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(funnel.clean()).isLessThan(funnel.matched());
    assertThat(funnel.recovered()).isPositive();
    assertThat(count(reference.published(), "subdwarf.candidates"))
        .isEqualTo(funnel.candidates())
        .isPositive();
    assertThat(count(reference.published(), "subdwarf.classifications"))
        .isEqualTo(funnel.selected());
  }

  @Test
  void aShutdownIsTakenUpAndRepeatsNoStamp() throws Exception {
    String id = stalledSearch();
    runs.close();
    assertThat(store.get(id, ALICE).state()).isEqualTo(RunState.INTERRUPTED);
    assertThat(count(published, "subdwarf.classifications")).isZero();

    runs = newRuns();
    runs.recover();
    assertSameAsUndisturbed(runs.await(id, ALICE));
    assertThat(sky.delivered).doesNotHaveDuplicates();
  }

  @Test
  void aCancelledRunStaysCancelledUntilResumed() throws Exception {
    String id = stalledSearch();
    runs.cancel(id, ALICE);
    runs.recover();
    assertThat(store.get(id, ALICE).state()).isEqualTo(RunState.CANCELLED);
    runs.resume(id, ALICE);
    assertSameAsUndisturbed(runs.await(id, ALICE));
  }

  @Test
  void aRunThatIsUnderWaySitsOutAFailedService() throws Exception {
    sky.fault =
        (call, cuts) -> {
          if (call == 1 || call == 2) {
            throw new ServiceException(ServiceException.Kind.UNREACHABLE, "SDSS is down.");
          }
          return cuts;
        };
    assertSameAsUndisturbed(search());
  }

  @ParameterizedTest
  @ValueSource(strings = {"120", "0"})
  void aSelectionThatGaiaBreaksOffKeepsItsSlices(String patienceMinutes) throws Exception {
    Settings direct = reference.archive().services().settings();
    HttpHandler[] replies = new HttpHandler[7];
    Arrays.fill(
        replies, FakeService.reply(307, "", "Location", direct.text("gaia.urls") + "/sync"));
    replies[5] = FakeService.reply(503, "down");
    try (FakeService gaia = new FakeService().on("/sync", replies)) {
      Settings settings =
          direct.with(
              Map.of(
                  "gaia.urls",
                  gaia.uri("").toString(),
                  "gaia.slices",
                  "12",
                  "runs.patience-minutes",
                  patienceMinutes));
      runs = newRuns(Archive.remote(settings), settings);
      Run run = search();
      if (patienceMinutes.equals("0")) {
        assertThat(run.state()).isEqualTo(RunState.FAILED);
        run = runs.await(runs.resume(run.id(), ALICE).id(), ALICE);
      }
      assertSameAsUndisturbed(run);
      assertThat(gaia.requests()).hasSize(12 + 1);
    }
  }

  @Test
  void aShortListDoesNotWaitForAFailedService() throws Exception {
    sky.fault =
        (call, cuts) -> {
          throw new ServiceException(ServiceException.Kind.UNREACHABLE, "SDSS is down.");
        };
    Run run = runs.await(runs.classify(UserTable.ofText("Simulated sdB 1"), "one", BOB).id(), BOB);
    assertThat(run.state()).isEqualTo(RunState.FAILED);
    assertThat(run.message()).isEqualTo("SDSS is down.");
    assertThat(run.published()).isFalse();
  }

  @Test
  void aRetryFetchesOnlyTheUnavailableStars() throws Exception {
    sky.fault =
        (call, cuts) ->
            cuts.stream()
                .map(cut ->
                    cut instanceof Cut.Done done && done.field().field() % 2 == 0
                        ? new Cut.Failed(new Failure(Status.UNAVAILABLE, "404"))
                        : cut)
                .toList();
    Run holed = search();
    assertThat(holed.funnel().unavailable()).isPositive();
    assertThat(holed.resumable()).isTrue();

    sky.fault = (call, cuts) -> cuts;
    sky.delivered.clear();
    runs.resume(holed.id(), ALICE);
    assertSameAsUndisturbed(runs.await(holed.id(), ALICE));
    assertThat(sky.delivered).hasSize(holed.funnel().unavailable());
  }

  @Test
  void theNewestPublishedRunWins() throws Exception {
    search();
    StarRow star =
        StarRow.allOf(published.current().query("SELECT TOP 1 * FROM subdwarf.candidates", 1))
            .getFirst();
    var near = new Astrometry(40, 0.05, 17, 1);
    sky.afterMatch = target -> target.withGaia(new GaiaSource(null, near, 0, 0, 0));
    String asWhiteDwarf = star.text(Column.RA) + " " + star.text(Column.DEC);
    String id =
        runs.await(runs.classify(UserTable.ofText(asWhiteDwarf), "mine", ALICE).id(), ALICE).id();
    long before = undisturbed.funnel().candidates();
    assertThat(count(published, "subdwarf.candidates")).isEqualTo(before);

    runs.publish(id, ALICE);
    assertThat(count(published, "subdwarf.candidates")).isEqualTo(before - 1);
    assertThat(Why.of(StarRow.allOf(store.results(id, BOB)).getFirst()))
        .contains("Not a candidate", "fainter than a typical subdwarf");
    runs.withdraw(id, ALICE);
    assertThat(count(published, "subdwarf.candidates")).isEqualTo(before);
  }

  @Test
  void aRunThatMissedASpectrumDoesNotOverruleOneThatFoundIt() throws Exception {
    Run checked = search();
    sky.simbadDown = true;
    Run unchecked = search();
    List<StarRow> candidates =
        StarRow.allOf(published.current().query("SELECT * FROM subdwarf.candidates", 1000));
    assertThat(candidates).hasSize(undisturbed.funnel().candidates());
    List<String> impostors =
        StarRow.allOf(store.results(checked.id(), BOB)).stream()
            .filter(row -> row.is(Column.CANDIDATE) && row.hasNovelty(Novelty.Kind.KNOWN_OTHER))
            .map(row -> row.text(Column.ID))
            .toList();
    assertThat(impostors).isNotEmpty();
    try (Catalogue all = Catalogue.withPrivateRuns(data, SETTINGS)) {
      StarFinder finder = new StarFinder(all, store, reference.archive());
      for (StarRow star : candidates) {
        String id = star.text(Column.ID);
        String winner = (impostors.contains(id) ? checked : unchecked).id();
        assertThat(star.text(Column.RUN_ID)).isEqualTo(winner);
        assertThat(finder.byId(id, BOB).getFirst().text(Column.RUN_ID)).isEqualTo(winner);
      }
    }
  }

  @Test
  void aRetryChecksWhatACatalogueMissedAndFetchesNothing() throws Exception {
    sky.simbadDown = true;
    Run unchecked = search();
    assertThat(unchecked.funnel().novel()).isZero();
    assertThat(unchecked.resumable()).isTrue();

    sky.simbadDown = false;
    sky.delivered.clear();
    runs.resume(unchecked.id(), ALICE);
    assertSameAsUndisturbed(runs.await(unchecked.id(), ALICE));
    assertThat(undisturbed.resumable()).isFalse();
    assertThat(sky.delivered).isEmpty();
  }

  @Test
  void aRunThatSawNoPixelsOverrulesNoCandidate() throws Exception {
    search();
    StarRow star =
        StarRow.allOf(published.current().query("SELECT TOP 1 * FROM subdwarf.candidates", 1))
            .getFirst();
    sky.fault =
        (call, cuts) ->
            List.of(new Cut.Failed(new Failure(Status.OUTSIDE_SDSS, "the wrong field")));
    String id = classify(star.text(Column.RA) + " " + star.text(Column.DEC));
    runs.publish(id, ALICE);
    assertThat(StarRow.allOf(store.results(id, ALICE)).getFirst().text(Column.ID))
        .isEqualTo(star.text(Column.ID));
    assertThat(count(published, "subdwarf.candidates"))
        .isEqualTo(undisturbed.funnel().candidates());
  }

  @Test
  void aStarKeepsItsIdWhenAServiceRoundsItsPosition() throws Exception {
    sky.afterMatch =
        target ->
            target.sdss() == null
                ? target
                : target.withSdss(
                    new SdssObject(
                        target.sdss().objId(),
                        new SkyPosition(
                            Double.parseDouble(
                                String.format(Locale.ROOT, "%.6f", target.centre().raDeg())),
                            Double.parseDouble(
                                String.format(Locale.ROOT, "%.6f", target.centre().decDeg()))),
                        target.sdss().clean()));
    assertThat(StarRow.allOf(store.results(search().id(), ALICE)))
        .map(row -> row.text(Column.ID))
        .isEqualTo(
            StarRow.allOf(reference.store().results(undisturbed.id(), ALICE)).stream()
                .map(row -> row.text(Column.ID))
                .toList());
  }

  @Test
  void aListComesBackWithItsDecimals() throws Exception {
    ByteArrayOutputStream csv = new ByteArrayOutputStream();
    TableFormat.CSV.write(store.output(classify("name,mag\nSimulated sdB 1,18.50\n"), ALICE), csv);
    assertThat(csv.toString(StandardCharsets.UTF_8)).contains("Simulated sdB 1,18.50,ok");
  }

  @Test
  void aCubeKeepsTheFlagsAndStatusesOfItsTable() throws Exception {
    List<StarRow> searched = StarRow.allOf(reference.store().results(undisturbed.id(), User.LOCAL));
    StarRow unclean =
        searched.stream().filter(row -> row.status() == Status.NOT_CLEAN).findFirst().orElseThrow();
    UserTable list =
        UserTable.ofText(
            "ra,dec\n" + unclean.text(Column.RA) + "," + unclean.text(Column.DEC) + "\n10,95\n");
    Path file = data.root().resolve("cube.fits");
    new CutoutJob(list, sky).write(file, done -> {});
    List<StarRow> rows = new ArrayList<>();
    try (Cube cube = Cube.open(file)) {
      Pipeline.classify(
          reference.classifier(),
          cube,
          UserTable.describingStamps(cube.table().orElseThrow(), ColumnChoice.GUESS).targets(),
          rows::addAll);
    }
    assertThat(rows.getFirst().flags()).contains(Flag.NOT_CLEAN);
    assertThat(rows.getLast().status()).isEqualTo(Status.BAD_POSITION);
  }

  @Test
  void aDamagedImportLeavesTheOtherTablesAndIsNamed() throws IOException {
    new Imports(data).add("whole", UserTable.ofText("ra,dec\n1,2\n").table(), false, false);
    Files.writeString(data.published().resolve("catalogs/damaged.parquet"), "PAR1");
    assertThat(count(published, "catalogs.whole")).isOne();
    assertThatThrownBy(new Imports(data)::known)
        .hasMessageContainingAll("catalogs.damaged", "--replace");
  }

  @Test
  void aDamagedRunDoesNotStopTheOthersFromBeingTakenUp() throws Exception {
    String id = stalledSearch();
    runs.close();
    Files.writeString(
        Files.createDirectory(data.root().resolve("runs/ffff")).resolve("plan.json"), "{");
    runs = newRuns();
    runs.recover();
    assertSameAsUndisturbed(runs.await(id, ALICE));
  }

  @Test
  void aListIsItsOwnersAlone() throws Exception {
    String id =
        runs.await(runs.classify(UserTable.ofText("Simulated sdB 1"), "mine", ALICE).id(), ALICE)
            .id();
    StarRow row = StarRow.allOf(store.results(id, ALICE)).getFirst();
    assertThat(store.stamp(row, ALICE)).isPresent();
    for (User stranger : List.of(BOB, User.ANONYMOUS)) {
      assertThat(store.list(stranger)).isEmpty();
      assertThat(store.stamp(row, stranger)).isEmpty();
      assertThatThrownBy(() -> store.results(id, stranger)).hasMessageContaining("no run");
      assertThatThrownBy(() -> runs.publish(id, stranger)).hasMessageContaining("no run");
    }
    runs.publish(id, ALICE);
    assertThatThrownBy(() -> runs.delete(id, BOB)).hasMessageContaining("Only its owner");
    runs.delete(id, ALICE);
    assertThat(count(published, "subdwarf.classifications")).isZero();
  }

  @Test
  void longRunsQueueWithoutHoldingUpASingleStar() throws Exception {
    stalledSearch();
    String queued = runs.search(Selection.PAPER, "second", ALICE).id();
    assertThatThrownBy(() -> runs.search(Selection.PAPER, "third", ALICE))
        .hasMessageContaining("which is the limit");

    Run single =
        runs.await(runs.classify(UserTable.ofText("Simulated sdB 1"), "one", BOB).id(), BOB);
    assertThat(single.funnel().scored()).isOne();
    assertThat(store.get(queued, ALICE).state()).isEqualTo(RunState.QUEUED);
  }

  private Runs newRuns() {
    return newRuns(reference.archive(), SETTINGS);
  }

  private Runs newRuns(Archive archive, Settings settings) {
    return new Runs(
        store,
        archive,
        new Pipeline(reference.classifier(), sky),
        reference.classifier().info(),
        settings);
  }

  private String classify(String text) throws Exception {
    return runs.await(runs.classify(UserTable.ofText(text), "mine", ALICE).id(), ALICE).id();
  }

  private Run search() throws Exception {
    return runs.await(runs.search(Selection.PAPER, "search", ALICE).id(), ALICE);
  }

  /** A search that has scored its first stamps, and hangs on the next. */
  private String stalledSearch() throws IOException {
    CountDownLatch stalled = new CountDownLatch(1);
    sky.fault =
        (call, cuts) -> {
          if (call == 1) {
            stalled.countDown();
            Thread.sleep(Long.MAX_VALUE);
          }
          return cuts;
        };
    String id = runs.search(Selection.PAPER, "search", ALICE).id();
    await()
        .atMost(Duration.ofMinutes(2))
        .until(() -> stalled.getCount() == 0 && store.get(id, ALICE).funnel().scored() > 0);
    return id;
  }

  private void assertSameAsUndisturbed(Run run) throws IOException {
    assertThat(run.state()).as(run.message()).isEqualTo(RunState.DONE);
    assertThat(run.funnel()).isEqualTo(undisturbed.funnel());
    assertThat(cells(store, run.id())).isEqualTo(cells(reference.store(), undisturbed.id()));
    assertThat(count(published, "subdwarf.candidates")).isEqualTo(run.funnel().candidates());
  }

  /** A run's results without its own id. */
  static List<List<String>> cells(RunStore from, String id) throws IOException {
    return StarRow.allOf(from.results(id, User.LOCAL)).stream()
        .map(row ->
            Stream.of(Column.values()).map(column -> row.text(column).replace(id, "")).toList())
        .toList();
  }

  static long count(Catalogue catalogue, String table) throws IOException {
    return ((Number) catalogue.current().query("SELECT COUNT(*) FROM " + table, 1).getCell(0, 0))
        .longValue();
  }
}
