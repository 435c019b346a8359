package org.subdwarf.catalogs.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.subdwarf.catalogs.frames.TestFrames.at;
import static org.subdwarf.catalogs.frames.TestFrames.pixels;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.http.ServiceException;

class ArchiveCutterTest {
  private static final Field FIRST = new Field(94, 1, 12);
  private static final Field SECOND = new Field(94, 1, 13);
  private static final String TREE = "/sas/dr17/eboss/photoObj/frames/301/";

  @TempDir Path frames;
  @TempDir Path cache;
  @TempDir Path run;

  private final List<String> requested = new CopyOnWriteArrayList<>();
  private final Map<String, Integer> statuses = new ConcurrentHashMap<>();
  private final Semaphore replies = new Semaphore(1_000_000, true);
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile int missingStatus = 404;
  private HttpServer server;

  @BeforeEach
  void serve() throws IOException {
    TestFrames.writeField(frames, FIRST, TestFrames.WCS);
    TestFrames.writeField(frames, SECOND, TestFrames.WCS);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  @AfterEach
  void stop() {
    replies.release(1_000_000);
    server.stop(0);
    threads.shutdownNow();
  }

  @Test
  void aServerWithoutRangesGivesTheFoldersPixelsAndASecondRunFetchesNothing() throws IOException {
    List<StampRequest> stars =
        List.of(star(FIRST, 50), star(SECOND, 10), star(FIRST, 60), star(FIRST, 500));
    List<Cut> fetched = cutter().cut(stars);
    assertThat(requested).hasSize(10).contains(TREE + "94/1/frame-g-000094-1-0012.fits.bz2");
    List<Cut> cached = cutter().cut(stars);
    assertThat(requested).hasSize(10);

    List<Cut> local = StampCutter.ofFolder(frames).cut(stars);
    for (List<Cut> cuts : List.of(fetched, cached)) {
      for (int i = 0; i < 3; i++) {
        assertThat(cuts.get(i)).usingRecursiveComparison().isEqualTo(local.get(i));
      }
      assertThat(((Cut.Done) cuts.get(1)).edge()).isTrue();
      assertThat(((Cut.Failed) cuts.get(3)).failure().status()).isEqualTo(Status.OUTSIDE_SDSS);
    }
  }

  @org.junit.jupiter.params.ParameterizedTest
  @org.junit.jupiter.params.provider.ValueSource(ints = {404, 503, 200})
  void aFailedFrameFailsOnlyItsStarsAndARetryFetchesOnlyThose(int status) throws IOException {
    statuses.put(SECOND.frameName(Band.I), status);
    List<StampRequest> stars = List.of(star(FIRST, 50), star(SECOND, 50));
    StampCutter cutter = cutter();
    List<Cut> cuts = cutter.cut(stars);
    assertThat(cuts.get(0)).isInstanceOf(Cut.Done.class);
    Failure failure = ((Cut.Failed) cuts.get(1)).failure();
    assertThat(failure.status()).isEqualTo(Status.UNAVAILABLE);
    assertThat(failure.reason())
        .contains(SECOND.frameName(Band.I), status == 200 ? "FITS" : "HTTP " + status);

    statuses.clear();
    requested.clear();
    assertThat(cutter.cut(stars)).hasOnlyElementsOfType(Cut.Done.class);
    assertThat(requested).hasSize(5).allMatch(path -> path.endsWith("0013.fits.bz2"));
  }

  @Test
  void withoutANetworkTheMessageNamesTheServiceAndWhatWorksOffline() {
    StampCutter cutter = cutter();
    server.stop(0);
    assertThatThrownBy(() -> cutter.cut(List.of(star(FIRST, 50))))
        .isInstanceOf(ServiceException.class)
        .hasMessageContainingAll("SDSS frame server", "demo", "--frames");
  }

  @Test
  void aServerThatFailsEveryFieldIsGivenUp() {
    missingStatus = 503;
    assertThatThrownBy(() -> cutter().cut(absentFields(300))).isInstanceOf(ServiceException.class);
    assertThat(requested).hasSizeLessThan(600);
  }

  @Test
  void theCacheKeepsToItsLimitAndKeptStampsOutliveIt() throws IOException {
    StampCutter cutter = cutter("frames.cache-gb", "0.0003");
    Path kept = run.resolve("0.fits");
    Files.writeString(kept, "left by an earlier attempt");
    float[] first =
        pixels(cutter.cut(List.of(new StampRequest(at(50, 60), FIRST, kept))).getFirst());
    cutter.cut(IntStream.range(30, 50).mapToObj(x -> star(SECOND, x)).toList());
    cutter.cut(List.of(star(SECOND, 70)));

    assertThat(cachedFiles())
        .isNotEmpty()
        .noneMatch(file -> file.toString().contains(FIRST.toString()));
    assertThat(cachedFiles().stream().mapToLong(file -> file.toFile().length()).sum())
        .isLessThanOrEqualTo(300_000);
    assertThat(StampFile.read(kept).pixels()).isEqualTo(first);
  }

  @Test
  void aKeptStampIsTheCachesFileOrWithoutACacheItsOwn() throws IOException {
    cutter("frames.cache-gb", "0")
        .cut(List.of(new StampRequest(at(50, 60), FIRST, run.resolve("own.fits"))));
    assertThat(cachedFiles()).isEmpty();
    cutter().cut(List.of(new StampRequest(at(50, 60), FIRST, run.resolve("link.fits"))));
    assertThat(Files.isSameFile(run.resolve("link.fits"), cachedFiles().getFirst())).isTrue();
    assertThat(run.resolve("own.fits")).hasSameBinaryContentAs(run.resolve("link.fits"));
  }

  @Test
  void whatAKillOrABadDiskLeftInTheCacheIsReplaced() throws IOException {
    float[] expected = pixels(cutter().cut(List.of(star(FIRST, 50))).getFirst());
    Path file = cachedFiles().getFirst();
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 20_000));
    Path abandoned = Files.createFile(file.resolveSibling(".x" + AtomicFiles.PARTIAL));
    Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));

    assertThat(pixels(cutter().cut(List.of(star(FIRST, 50))).getFirst())).isEqualTo(expected);
    assertThat(cachedFiles()).containsExactly(file);
  }

  @Test
  void aCacheThatCannotBeWrittenStopsTheCall() throws IOException {
    Files.writeString(cache.resolve("94"), "in the way");
    assertThatThrownBy(() -> cutter().cut(List.of(star(FIRST, 50))))
        .isInstanceOf(IOException.class)
        .isNotInstanceOf(ServiceException.class);
  }

  @Test
  void oneStarDoesNotWaitForAnothersBatchAndAnInterruptEndsThatBatch() throws Exception {
    replies.drainPermits();
    StampCutter cutter = cutter();
    FutureTask<List<Cut>> big = new FutureTask<>(() -> cutter.cut(absentFields(5000)));
    Thread bigRun = Thread.ofPlatform().start(big);
    await().atMost(Duration.ofSeconds(60)).until(() -> !requested.isEmpty());
    Future<List<Cut>> small = threads.submit(() -> cutter.cut(List.of(star(FIRST, 50))));
    await()
        .pollInterval(Duration.ofMillis(20))
        .atMost(Duration.ofSeconds(60))
        .until(() -> {
          replies.release(2);
          return small.isDone();
        });
    assertThat(small.get()).hasOnlyElementsOfType(Cut.Done.class);
    assertThat(requested).hasSizeLessThan(2500);

    bigRun.interrupt();
    assertThatThrownBy(big::get).hasCauseInstanceOf(InterruptedIOException.class);
  }

  private static StampRequest star(Field field, double x) {
    return new StampRequest(at(x + 0.3, 60.3), field, null);
  }

  private static List<StampRequest> absentFields(int count) {
    return IntStream.range(0, count).mapToObj(i -> star(new Field(1000, 1, i), 50)).toList();
  }

  private StampCutter cutter() {
    return cutter("frames.connections", "2");
  }

  private StampCutter cutter(String key, String value) {
    return StampCutter.ofArchive(
        "http://127.0.0.1:" + server.getAddress().getPort() + TREE + "{run}/{camcol}/{name}",
        cache,
        Settings.defaults()
            .with(Map.of("http.attempts", "2", "http.first-delay-seconds", "0", key, value)));
  }

  private List<Path> cachedFiles() throws IOException {
    try (Stream<Path> files = Files.walk(cache)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    requested.add(path);
    replies.acquireUninterruptibly();
    String name = path.substring(path.lastIndexOf('/') + 1);
    boolean found = Files.exists(frames.resolve(name));
    byte[] body =
        found && !statuses.containsKey(name)
            ? Files.readAllBytes(frames.resolve(name))
            : "<html><title>Sorry</title></html>".getBytes(StandardCharsets.UTF_8);
    try (exchange) {
      exchange.getResponseHeaders().add("Connection", "close");
      exchange.sendResponseHeaders(
          statuses.getOrDefault(name, found ? 200 : missingStatus), body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
