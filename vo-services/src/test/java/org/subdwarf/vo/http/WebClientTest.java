package org.subdwarf.vo.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.subdwarf.testing.FakeService.cutShort;
import static org.subdwarf.testing.FakeService.reply;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.subdwarf.testing.FakeService;
import org.subdwarf.vo.http.ServiceException.Kind;

class WebClientTest {
  private static final Duration LONG = Duration.ofSeconds(60);

  @AutoClose private final FakeService service = new FakeService();
  private final WebClient client = client(LONG);

  private static WebClient client(Duration silence) {
    return new WebClient("Frames", new HttpPolicy(2, 3, Duration.ofMillis(1), LONG, LONG, silence));
  }

  private String get(ByteRange range) throws IOException {
    return new String(client.get(service.uri("/file"), range).bytes(), StandardCharsets.UTF_8);
  }

  private ServiceException failure(ByteRange range) {
    return catchThrowableOfType(ServiceException.class, () -> get(range));
  }

  @Test
  void triesABusyServiceAgain() throws IOException {
    service.on("/file", reply(503, "busy"), reply(500, "oops"), reply(200, "data"));
    assertThat(get(ByteRange.ALL)).isEqualTo("data");
  }

  @Test
  void doublesItsWaitsUpToTheLongest() {
    HttpPolicy policy =
        new HttpPolicy(1, 99, Duration.ofSeconds(2), Duration.ofSeconds(10), LONG, LONG);
    assertThat(IntStream.of(1, 2, 3, 4, 98).mapToLong(n -> policy.delayAfter(n).toSeconds()))
        .containsExactly(2L, 4L, 8L, 10L, 10L);
  }

  @Test
  void givesUpNamingTheServiceAndQuotingIt() {
    service.on(
        "/file",
        reply(503, "<html><style>p {}</style><p>Down for \033[1mwork &amp; repair</p></html>"));
    assertThat(failure(ByteRange.ALL))
        .hasMessageContainingAll("Frames (127.0.0.1:", "HTTP 503: Down for [1mwork & repair");
    assertThat(service.requests()).hasSize(3);
  }

  @Test
  void asksOnlyOnceForAMissingFile() {
    ServiceException missing = failure(ByteRange.ALL);
    assertThat(missing.kind()).isEqualTo(Kind.REFUSED);
    assertThat(missing.status()).isEqualTo(404);
    assertThat(service.requests()).hasSize(1);
  }

  @Test
  void waitsAsLongAsRetryAfterSays() throws IOException {
    service.on("/file", reply(429, "slow down", "Retry-After", "1"), reply(200, "data"));
    long start = System.nanoTime();
    assertThat(get(ByteRange.ALL)).isEqualTo("data");
    assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(990));
  }

  @Test
  void leavesAServiceAloneThatAsksForALongRest() {
    service.on("/file", reply(503, "closed", "Retry-After", "Fri, 31 Dec 2100 23:59:59 GMT"));
    assertThat(failure(ByteRange.ALL)).hasMessageContaining("closed");
    assertThat(failure(ByteRange.ALL)).hasMessageContaining("no requests until 2100");
    assertThat(service.requests()).hasSize(1);
  }

  @Test
  void doesNotWaitForAServiceThatNeverAnswered() throws IOException {
    WebClient patient =
        new WebClient(
            "Gaia", new HttpPolicy(1, 9, Duration.ofDays(1), Duration.ofDays(1), LONG, LONG));
    URI closed = FakeService.closedPort();
    ServiceException offline =
        catchThrowableOfType(ServiceException.class, () -> patient.get(closed, ByteRange.ALL));
    assertThat(offline.kind()).isEqualTo(Kind.UNREACHABLE);
    assertThat(offline).hasMessageContainingAll("Gaia", "cannot be reached");
  }

  @Test
  void fetchesRanges() throws IOException {
    service.on("/file", reply(206, "789", "Content-Range", "bytes 7-9/10", "ETag", "\"v\""));
    Download end = client.get(service.uri("/file"), ByteRange.last(3));
    assertThat(List.of(end.offset(), end.fileLength(), end.whole(), end.version()))
        .isEqualTo(List.of(7L, 10L, false, "\"v\""));
    assertThat(get(new ByteRange(7, 50))).isEqualTo("789");
    assertThat(get(ByteRange.from(7))).isEqualTo("789");
    assertThat(service.requests())
        .extracting(FakeService.Seen::range)
        .containsExactly("bytes=-3", "bytes=7-56", "bytes=7-");
  }

  @Test
  void takesTheWholeFileInPlaceOfARange() throws IOException {
    service.on("/file", reply(200, "0123456789"));
    Download all = client.get(service.uri("/file"), new ByteRange(4, 2));
    assertThat(all.whole()).isTrue();
    assertThat(all.offset()).isZero();
  }

  @Test
  void refusesOtherBytesThanItAskedFor() {
    service.on("/file", reply(206, "01", "Content-Range", "bytes 0-1/10"));
    assertThat(failure(new ByteRange(4, 2))).hasMessageContaining("other bytes");
  }

  @Test
  void neverTakesATruncatedBodyAsWhole() {
    service.on("/file", cutShort("01234", 10));
    assertThat(failure(ByteRange.ALL)).hasMessageContaining("broken reply");
  }

  @Test
  void resumesOnA206() throws IOException {
    service.on(
        "/file",
        cutShort("01234", 10, "ETag", "\"v\""),
        reply(206, "56789", "Content-Range", "bytes 5-9/10", "ETag", "\"v\""));
    assertThat(get(ByteRange.ALL)).isEqualTo("0123456789");
    assertThat(service.requests().getLast().range()).isEqualTo("bytes=5-9");
  }

  @Test
  void startsAfreshIfTheFileChangedOrTheServerCannotResume() throws IOException {
    service.on(
        "/file",
        cutShort("01234", 10, "ETag", "\"v\""),
        reply(206, "fghij", "Content-Range", "bytes 5-9/10", "ETag", "\"w\""),
        reply(200, "abcdefghij"));
    assertThat(get(ByteRange.ALL)).isEqualTo("abcdefghij");
    service.on(
        "/file", cutShort("01234", 10, "ETag", "\"v\""), reply(200, "0123456789", "ETag", "\"v\""));
    assertThat(get(ByteRange.ALL)).isEqualTo("0123456789");
  }

  @Test
  void timesOutInAStalledBody() {
    service.on("/file", service.stall(new CountDownLatch(1)));
    assertThatThrownBy(
            () -> client(Duration.ofMillis(100)).get(service.uri("/file"), ByteRange.ALL))
        .isInstanceOf(ServiceException.class)
        .hasMessageContaining("sent nothing for 0.1 s");
  }

  @Test
  void anInterruptFreesTheCallerAndItsConnection() throws Exception {
    CountDownLatch stalled = new CountDownLatch(2);
    service.on("/stall", service.stall(stalled)).on("/file", reply(200, "data"));
    WebClient patient = client(Duration.ofHours(1));
    ExecutorService callers = Executors.newFixedThreadPool(2);
    Callable<Download> call = () -> patient.get(service.uri("/stall"), ByteRange.ALL);
    List<Future<Download>> calls = List.of(callers.submit(call), callers.submit(call));
    stalled.await();
    callers.shutdownNow();
    calls.forEach(
        one -> assertThatThrownBy(one::get).hasCauseInstanceOf(InterruptedIOException.class));
    assertThat(patient.get(service.uri("/file"), ByteRange.ALL).whole()).isTrue();
  }

  @Test
  void keepsToItsConnections() throws Exception {
    AtomicInteger open = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    service.on(
        "/file",
        exchange -> {
          most.accumulateAndGet(open.incrementAndGet(), Math::max);
          WebClient.pause(Duration.ofMillis(20));
          open.decrementAndGet();
          reply(200, "data").handle(exchange);
        });
    try (ExecutorService callers = Executors.newFixedThreadPool(8)) {
      for (Future<String> call :
          callers.invokeAll(Collections.<Callable<String>>nCopies(8, () -> get(ByteRange.ALL)))) {
        assertThat(call.get()).isEqualTo("data");
      }
    }
    assertThat(most.get()).isBetween(1, 2);
  }

  @Test
  void followsRedirectsButNotForEverOrToFiles() throws IOException {
    service.on("/file", reply(302, "", "Location", "/moved")).on("/moved", reply(200, "data"));
    assertThat(get(ByteRange.ALL)).isEqualTo("data");
    service.on("/moved", reply(302, "", "Location", "/file"));
    assertThat(failure(ByteRange.ALL)).hasMessageContaining("redirects without end");
    service.on("/moved", reply(302, "", "Location", "file:/no-such-file"));
    assertThat(failure(ByteRange.ALL)).hasMessageContaining("no HTTP address");
  }
}
