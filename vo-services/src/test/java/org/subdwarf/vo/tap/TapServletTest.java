package org.subdwarf.vo.tap;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.db.Stars;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableLimits;

class TapServletTest {
  private static final String ALL = "SELECT * FROM sky.stars ORDER BY id";
  private static final String MINE = "SELECT * FROM TAP_UPLOAD.mine";
  private static Database database;
  private static LoopbackServer server;
  private static Web web;

  @BeforeAll
  static void start(@TempDir Path jobs) throws IOException {
    database = Stars.database();
    var limits =
        new TapLimits(50, 1 << 20, new TableLimits(100_000, 100, 20), LoopbackServer.LIMITS.jobs());
    var service = new TapService(() -> database, limits, List.of(), column -> false);
    server =
        new LoopbackServer(
            Map.of(
                "/tap/*", new TapServlet(service, jobs.resolve("a"), null),
                "/proxied/*",
                    new TapServlet(
                        service, jobs.resolve("b"), URI.create("https://vo.example/sd/"))));
    web = new Web(server.url());
  }

  @AfterAll
  static void stop() throws IOException {
    server.close();
    database.close();
  }

  private static Web.Reply query(String adql, String... more) {
    return web.post(
        "tap/sync",
        Stream.concat(Stream.of("lang", "ADQL", "Query", adql), Stream.of(more))
            .toArray(String[]::new));
  }

  private static Web.Reply upload(byte[] file, String adql, String format) {
    return web.upload(
        "tap/sync",
        file,
        "LANG",
        "ADQL",
        "QUERY",
        adql,
        "UPLOAD",
        "mine,param:f",
        "FORMAT",
        format);
  }

  private static byte[] voTable(String fields, String data) {
    return ("<VOTABLE><RESOURCE><TABLE>"
            + fields
            + "<DATA>"
            + data
            + "</DATA></TABLE></RESOURCE></VOTABLE>")
        .getBytes(StandardCharsets.UTF_8);
  }

  private static String rows(Web.Reply reply) throws IOException {
    assertThat(reply.status()).as(reply.text()).isEqualTo(200);
    return Stars.text(TableFiles.read(new ByteArrayInputStream(reply.bytes()), TableLimits.NONE));
  }

  private static void assertError(Web.Reply reply, int status, String message) throws IOException {
    assertThat(reply.text()).contains(message);
    assertThat(reply.statuses()).containsExactly("ERROR");
    assertThat(reply.status()).isEqualTo(status);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "votable",
        "application/x-votable+xml; serialization=TABLEDATA",
        "text/xml",
        "parquet",
        "ecsv"
      })
  void formatsKeepEveryValue(String format) throws IOException {
    assertThat(rows(query(ALL, "RESPONSEFORMAT", format)).replace("NaN", "null"))
        .isEqualTo(Stars.text(database.query(ALL, 9)));
  }

  @Test
  void writesFitsAndDelimitedText() throws IOException {
    String adql = "SELECT TOP 2 source_id, dec, hot FROM stars ORDER BY id";
    assertThat(rows(query(adql, "FORMAT", "fits")))
        .isEqualTo("4583627001381815936,20.0,true;4583627001381815937,-5.0,false");
    assertThat(query(adql, "FORMAT", "csv").text().lines())
        .contains("source_id,dec,hot", "4583627001381815937,-5.0,false");
    assertThat(query(adql, "FORMAT", "tsv").text()).startsWith("source_id\tdec\thot");
  }

  @Test
  void marksAResultThatWasCut() throws IOException {
    Web.Reply cut = query("SELECT id FROM notes ORDER BY id", "MAXREC", "2");
    assertThat(rows(cut)).isEqualTo("1;1");
    assertThat(cut.statuses()).containsExactly("OK", "OVERFLOW");
    assertThat(cut.document().infos().getLast().afterTable()).isTrue();
    assertThat(query("SELECT id FROM notes", "MAXREC", "3").statuses()).containsExactly("OK");
    assertThat(query("SELECT TOP 2 id FROM notes", "MAXREC", "2").statuses()).containsExactly("OK");
    assertThat(query(ALL, "MAXREC", "0").document().table().getColumnCount()).isEqualTo(7);
    String many = "SELECT a.id FROM stars a, stars b, stars c";
    assertThat(query(many, "MAXREC", "1000").statuses()).containsExactly("OK", "OVERFLOW");
    assertError(query(many, "FORMAT", "csv"), 400, "more than the limit of 50 rows");
  }

  @Test
  void wrongRequestsGetErrorDocuments() throws IOException {
    assertError(web.get("tap/sync?LANG=ADQL"), 400, "QUERY is missing");
    assertError(web.get("tap/sync?LANG=SQL&QUERY=x"), 400, "LANG must be ADQL");
    assertError(query(ALL, "MAXREC", "-1"), 400, "MAXREC must be a whole number");
    assertError(query(ALL, "FORMAT", "xls"), 400, "one of votable, ");
    assertError(query(ALL, "QUERY", "other"), 400, "more than once");
    assertError(query("SELECT \"<b>\u0001\" FROM stars"), 400, "no column &quot;&lt;b&gt;");
    assertError(query("x".repeat(5 << 20)), 413, "too large");
    assertError(web.get("tap/nowhere"), 404, "no such part");
  }

  @Test
  void aClientThatReadsOnlyWhenItHasSentAllHearsThatItWasTooMuch() throws IOException {
    String body = "QUERY=" + "x".repeat(40 << 20);
    URI address = server.url().resolve("tap/sync");
    String head =
        "POST %s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n"
            .formatted(address.getPath(), body.length());
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      socket.getOutputStream().write((head + body).getBytes(StandardCharsets.UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
          .contains(" 413 ", "QUERY_STATUS");
    }
  }

  @Test
  void aRowThatFailsGivesAnErrorAndNoRows() throws IOException {
    Web.Reply reply = query("SELECT CAST(source_id AS INTEGER) FROM stars ORDER BY id DESC");
    assertError(reply, 400, "out of range");
    assertThat(reply.document().tables()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"votable", "votable/td"})
  void uploadsComeBackAsTheyWent(String format) throws IOException {
    String fields =
        """
        <FIELD name='a "b"' datatype='unsignedByte'/><FIELD name='c' datatype='char'/>
        <FIELD name='C' datatype='unicodeChar' arraysize='*'/><FIELD name='f' datatype='float' arraysize='*'/>
        <FIELD name='l' datatype='long' arraysize='2'/><FIELD name='d' datatype='double'/>
        <FIELD name='p' datatype='double' arraysize='2' xtype='point'/>
        <FIELD name='t' datatype='char' arraysize='*' xtype='timestamp'/>\
        """;
    String data =
        "<TABLEDATA><TR><TD>200</TD><TD>x</TD><TD>é😀</TD><TD>0.1 NaN -Inf</TD><TD>4583627001381815937 2</TD><TD>+Inf</TD><TD>1 2</TD><TD>2020-01-02T03:04:05</TD></TR></TABLEDATA>";
    Web.Reply reply =
        upload(voTable(fields, data), MINE + " WHERE COORD2(p) = 2 AND t > '2020-01-02'", format);
    assertThat(rows(reply))
        .isEqualTo(
            "200,x,é😀,[0.1,NaN,-Infinity],[4583627001381815937,2],Infinity,[1.0,2.0],2020-01-02T03:04:05");
    assertThat(reply.text()).contains("xtype=\"point\"", "xtype=\"timestamp\"", "name=\"C_2\"");
    assertError(query(MINE), 400, "no table");
  }

  @Test
  void aMultipartJobRunsAtOnceAndItsResultCanBeUploaded() throws IOException {
    String adql =
        "SELECT s.id FROM tap_upload.mine m JOIN stars s ON DISTANCE(m.ra, m.dec, s.ra, s.dec) < 0.3 WHERE m.id = 2 ORDER BY 1";
    String job =
        web.upload(
                "tap/async",
                query(ALL, "FORMAT", "fits").bytes(),
                "LANG",
                "ADQL",
                "QUERY",
                adql,
                "UPLOAD",
                "mine,param:f",
                "PHASE",
                "RUN")
            .location();
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> web.get(job + "/phase").text().equals("COMPLETED"));
    assertThat(rows(web.get(job + "/results/result"))).isEqualTo("2;3");
    assertThat(rows(query(MINE, "UPLOAD", "mine," + job + "/results/result"))).isEqualTo("2;3");
  }

  @Test
  void uploadsCannotMakeTheServerFetchAnything(@TempDir Path folder) throws IOException {
    var fetches = new AtomicInteger();
    HttpServer other =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    other.createContext(
        "/",
        exchange -> {
          fetches.incrementAndGet();
          exchange.close();
        });
    other.start();
    try {
      Path secret = Files.writeString(folder.resolve("secret"), "hidden words");
      String field = "<FIELD name='x' datatype='char' arraysize='*'/>";
      for (String url :
          List.of(
              "http://127.0.0.1:" + other.getAddress().getPort() + "/t",
              secret.toUri().toString())) {
        assertError(query(MINE, "UPLOAD", "mine," + url), 400, "fetches no URLs");
        assertError(
            upload(
                voTable(field, "<BINARY><STREAM href='" + url + "'/></BINARY>"), MINE, "votable"),
            400,
            "Cannot use the upload");
        String entity =
            "<!DOCTYPE VOTABLE [<!ENTITY e SYSTEM '"
                + url
                + "'>]>"
                + new String(
                    voTable(field, "<TABLEDATA><TR><TD>&e;</TD></TR></TABLEDATA>"),
                    StandardCharsets.UTF_8);
        assertError(
            upload(entity.getBytes(StandardCharsets.UTF_8), MINE, "votable"),
            400,
            "Cannot use the upload");
      }
      assertThat(fetches).hasValue(0);
    } finally {
      other.stop(0);
    }
  }

  @Test
  void uploadsPastALimitAreRefused() throws IOException {
    String field = "<FIELD name='x' datatype='int'/>";
    assertError(
        upload(
            voTable(field, "<TABLEDATA>" + "<TR><TD>1</TD></TR>".repeat(101) + "</TABLEDATA>"),
            MINE,
            "votable"),
        413,
        "100 rows");
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(voTable(field, "<TABLEDATA>" + " ".repeat(1_000_000) + "</TABLEDATA>"));
    }
    assertError(upload(packed.toByteArray(), MINE, "votable"), 413, "when unpacked");
    assertError(upload(new byte[] {1, 2, 3}, MINE, "votable"), 400, "Cannot use the upload");
    assertError(query(MINE, "UPLOAD", "mine,param:absent"), 400, "no such file");
  }

  @Test
  void addressesAreThePublicOnesBehindAProxy() {
    assertThat(web.get("proxied/capabilities").text())
        .contains(">https://vo.example/sd/proxied/tables<")
        .doesNotContain("127.0.0.1");
    assertThat(web.post("proxied/async").location())
        .startsWith("https://vo.example/sd/proxied/async/");
  }

  @Test
  void describesTablesOneByOne() {
    assertThat(web.get("tap/tables?detail=min").text())
        .contains("<name>sky.stars</name>")
        .doesNotContain("<column");
    assertThat(web.get("tap/tables/sky.stars").text())
        .contains("<ucd>phot.mag</ucd>", ">unicodeChar<")
        .doesNotContain("sky.notes");
  }

  @Test
  void mangledQueriesAlwaysGetAnAnswerOrAnErrorDocument() throws IOException {
    List<List<String>> queries;
    try (InputStream in = getClass().getResourceAsStream("../adql/answers.txt")) {
      queries =
          new String(in.readAllBytes(), StandardCharsets.UTF_8)
              .lines()
              .filter(line -> !line.startsWith("#"))
              .map(line -> List.of(line.split("=>")[0].split("\\s+|(?=[(),])|(?<=[(),])")))
              .toList();
    }
    List<String> words = new ArrayList<>(queries.stream().flatMap(List::stream).toList());
    words.addAll(
        List.of(
            "'",
            "\"",
            ";",
            "--",
            "/*",
            "\0",
            "\\",
            "😀",
            "1e999",
            "99999999999999999999",
            "NULL",
            "*"));
    var random = new Random(4);
    int answered = 0;
    for (int round = 0; round < Integer.getInteger("rounds", 1000); round++) {
      List<String> query = new ArrayList<>(queries.get(random.nextInt(queries.size())));
      int at = random.nextInt(query.size());
      switch (random.nextInt(4)) {
        case 0 -> query.remove(at);
        case 1 -> query.add(at, words.get(random.nextInt(words.size())));
        case 2 -> query.set(at, words.get(random.nextInt(words.size())));
        default -> Collections.swap(query, at, random.nextInt(query.size()));
      }
      String adql = String.join(" ", query);
      Web.Reply reply = query(adql);
      assertThat(reply.status()).as(adql).isIn(200, 400);
      assertThat(reply.statuses()).as(adql).startsWith(reply.status() == 200 ? "OK" : "ERROR");
      assertThat(reply.text())
          .as("what is checked is valid SQL: %s", adql)
          .doesNotContain("Parser Error", "Binder Error", "Catalog Error", "INTERNAL");
      answered += reply.status() == 200 ? 1 : 0;
    }
    assertThat(answered).isGreaterThan(20);
  }

  @Test
  void servesFilesByRange(@TempDir Path folder) throws IOException, InterruptedException {
    Files.writeString(folder.resolve("frame.fits.bz2"), "0123456789");
    try (var archive = LoopbackServer.start(() -> database, folder)) {
      var request =
          HttpRequest.newBuilder(archive.url().resolve("files/frame.fits.bz2"))
              .header("Range", "bytes=2-4");
      assertThat(
              HttpClient.newHttpClient()
                  .send(request.build(), HttpResponse.BodyHandlers.ofString())
                  .body())
          .isEqualTo("234");
    }
  }
}
