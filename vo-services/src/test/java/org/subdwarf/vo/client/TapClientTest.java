package org.subdwarf.vo.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.subdwarf.testing.FakeService.reply;

import com.sun.net.httpserver.HttpHandler;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.subdwarf.testing.FakeService;
import org.subdwarf.vo.http.HttpPolicy;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.ServiceException.Kind;
import org.subdwarf.vo.http.WebClient;
import uk.ac.starlink.table.StarTable;

/** The ways in which real TAP services have failed. */
class TapClientTest {
  private static final String HEAD =
      """
      <?xml version="1.0"?><VOTABLE version="1.3"><RESOURCE type="results">
      <INFO name="QUERY_STATUS" value="OK"/><TABLE><FIELD ID="SOURCE_ID" name="source_id" datatype="long"/>
      <DATA><TABLEDATA><TR><TD>4583627001381815936</TD></TR><TR><TD>4583627001381815937</TD></TR>\
      """;
  private static final String WHOLE = HEAD + "</TABLEDATA></DATA></TABLE></RESOURCE></VOTABLE>";
  private static final String QUOTA =
      """
      <?xml version="1.0"?><VOTABLE><DESCRIPTION>Archive</DESCRIPTION><RESOURCE type="results">
      <INFO name="QUERY_STATUS" value="ERROR"><![CDATA[Filesystem quota exceeded for user anonymous]]></INFO>
      </RESOURCE></VOTABLE>\
      """;
  private static final Duration LONG = Duration.ofSeconds(60);

  @AutoClose private final FakeService service = new FakeService();
  private final TapClient client = client(LONG, LONG);

  private TapClient client(Duration silence, Duration jobLimit) {
    return new TapClient(
        new WebClient("Gaia", new HttpPolicy(2, 2, Duration.ofMillis(1), LONG, LONG, silence)),
        service.uri("/tap/"),
        1000,
        jobLimit);
  }

  private static HttpHandler phase(String version, String phase) {
    return reply(
        200, "<job version='%s'><jobId>7</jobId><phase>%s</phase></job>".formatted(version, phase));
  }

  private void job(HttpHandler... polls) {
    service
        .on("/tap/async", reply(303, "", "Location", "/tap/async/7"))
        .on("/tap/async/7", polls)
        .on("/tap/async/7/phase", reply(303, "", "Location", "/tap/async/7"))
        .on("/tap/async/7/results/result", reply(200, WHOLE))
        .on("DELETE /tap/async/7", reply(303, "", "Location", "/tap/async"));
  }

  private StarTable upload() throws IOException {
    service.on("/tap/sync", reply(200, WHOLE));
    return client.sync("q", null);
  }

  private ServiceException syncFailure(String body) {
    service.on("/tap/sync", reply(200, body));
    return catchThrowableOfType(ServiceException.class, () -> client.sync("q", null));
  }

  @Test
  void namesColumnsByNameAndKeepsEveryDigit() throws IOException {
    StarTable table = upload();
    assertThat(table.getColumnInfo(0).getName()).isEqualTo("source_id");
    assertThat(List.of(table.getCell(0, 0), table.getCell(1, 0)))
        .containsExactly(4583627001381815936L, 4583627001381815937L);
    assertThat(service.requests().getFirst().body())
        .contains("FORMAT=votable", "MAXREC=1000", "LANG=ADQL");
  }

  @Test
  void followsASyncRedirectToAGzippedResult() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(WHOLE.getBytes(StandardCharsets.UTF_8));
    }
    service
        .on("/tap/sync", reply(303, "", "Location", "/result"))
        .on("GET /result", reply(200, packed.toByteArray()));
    assertThat(client.sync("q", null).getRowCount()).isEqualTo(2);
  }

  @Test
  void tellsOfAnOverflowAfterTheTable() {
    ServiceException cut =
        syncFailure(
            WHOLE.replace("</TABLE>", "</TABLE><INFO name='QUERY_STATUS' value='OVERFLOW'/>"));
    assertThat(cut.kind()).isEqualTo(Kind.OVERFLOW);
    assertThat(cut).hasMessageContainingAll("Gaia", "short at 2 rows");
  }

  @Test
  void keepsNoRowsIfASecondDocumentStarts() {
    assertThat(syncFailure(HEAD + QUOTA)).hasMessageContaining("quota exceeded");
  }

  @Test
  void refusesAResultCutAtAnyByte() {
    assertThat(syncFailure(HEAD)).hasMessageContaining("cut short");
    byte[] whole = WHOLE.getBytes(StandardCharsets.UTF_8);
    for (int length = 0; length < whole.length; length++) {
      InputStream part = new ByteArrayInputStream(whole, 0, length);
      assertThatThrownBy(() -> TapReply.read(part)).isInstanceOf(IOException.class);
    }
  }

  @Test
  void quotesAWebPage() {
    assertThat(syncFailure("<html><body><h1>Down for maintenance</h1><br></body></html>"))
        .hasMessageContainingAll("Gaia", "Down for maintenance");
  }

  @Test
  void startsAJobWhosePhaseRunWasIgnored() throws IOException {
    job(exchange ->
        phase("1.0", service.count("POST /tap/async/7/phase") == 0 ? "PENDING" : "COMPLETED")
            .handle(exchange));
    assertThat(client.async("q", upload()).getRowCount()).isEqualTo(2);
    assertThat(service.requests().get(1).body())
        .contains("name=\"PHASE\"\r\n\r\nRUN", "t,param:t", "<TD>4583627001381815937</TD>");
  }

  @Test
  void bearsWithAStartedJobThatSaysPending() throws IOException {
    job(
        phase("1.0", "PENDING"),
        phase("1.0", "PENDING"),
        phase("1.0", "EXECUTING"),
        phase("1.0", "COMPLETED"));
    service.on("/tap/async/7/phase", reply(400, "already running"));
    assertThat(client.async("q", null).getRowCount()).isEqualTo(2);
  }

  @Test
  void givesUpOnAJobThatCannotStartOrNeverEnds() {
    job(phase("1.0", "EXECUTING"));
    assertThatThrownBy(() -> client(LONG, Duration.ofMillis(50)).async("q", null))
        .hasMessageContaining("left the query EXECUTING");
    job(phase("1.0", "PENDING"));
    service.on("/tap/async/7/phase", reply(500, QUOTA));
    assertThatThrownBy(() -> client(Duration.ofSeconds(2), LONG).async("q", null))
        .hasMessageContainingAll("PENDING", "quota exceeded");
  }

  @Test
  void tellsAJobThatTookTooLongFromOneThatWasRefused() {
    job(phase("1.0", "ERROR"));
    Map.of("Maximum execution time reached", Kind.TIMED_OUT, "Unknown table", Kind.REFUSED)
        .forEach((said, kind) -> {
          service.on("/tap/async/7/error", reply(200, said));
          assertThat(catchThrowableOfType(ServiceException.class, () -> client.async("q", null)))
              .returns(kind, ServiceException::kind);
        });
  }

  @Test
  void keepsALongJobThroughAShortOutage() throws IOException {
    HttpHandler running = phase("1.0", "EXECUTING");
    HttpHandler down = reply(503, "down");
    job(
        running,
        exchange -> {
          WebClient.pause(Duration.ofSeconds(3));
          running.handle(exchange);
        },
        down,
        down,
        down,
        phase("1.0", "COMPLETED"));
    assertThat(client.async("q", null).getRowCount()).isEqualTo(2);
  }

  @Test
  void pollsSeldomIfWaitIsIgnored() throws IOException {
    Instant done = Instant.now().plusSeconds(5);
    job(exchange ->
        phase("1.1", Instant.now().isBefore(done) ? "EXECUTING" : "COMPLETED").handle(exchange));
    assertThat(client.async("q", null).getRowCount()).isEqualTo(2);
    assertThat(service.count("GET /tap/async/7")).isLessThanOrEqualTo(6);
  }

  @Test
  void deletesTheJobWithoutAskingForTheJobList() throws Exception {
    CountDownLatch deleted = new CountDownLatch(1);
    job(phase("1.0", "COMPLETED"));
    service.on(
        "DELETE /tap/async/7",
        exchange -> {
          reply(303, "", "Location", "/list").handle(exchange);
          deleted.countDown();
        });
    client.async("q", null);
    deleted.await();
    assertThat(service.requests()).extracting(FakeService.Seen::path).doesNotContain("/list");
  }

  @Test
  void passesOnAFullQuota() throws IOException {
    StarTable rows = upload();
    service.on("/tap/async", reply(500, QUOTA)).on("/tap/sync", reply(500, QUOTA));
    String said = "HTTP 500: Filesystem quota exceeded for user anonymous";
    assertThatThrownBy(() -> client.async("q", rows)).hasMessageEndingWith(said);
    assertThatThrownBy(() -> client.sync("q", rows)).hasMessageEndingWith(said);
  }

  @Test
  void fetchesTheReasonOfAFailedJob() {
    job(phase("1.0", "ERROR"));
    service.on("/tap/async/7/error", reply(200, QUOTA));
    assertThatThrownBy(() -> client.async("q", null))
        .hasMessageContainingAll("Gaia", "quota exceeded");
  }

  @Test
  void aLostJobIsWorthAnotherTry() {
    job(phase("1.0", "EXECUTING"), reply(404, "no such job"));
    assertThat(catchThrowableOfType(ServiceException.class, () -> client.async("q", null)).kind())
        .isEqualTo(Kind.TRANSIENT);
  }
}
