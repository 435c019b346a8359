package org.subdwarf.portal;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.security.Accounts;
import org.subdwarf.testing.Command;
import org.subdwarf.vo.http.Request;

/** A server with a public URL, under a path and in a small heap, which two users share. */
class HostedIT {
  private static final String PASSWORD = "correct horse battery";
  private static final String TITLE = "<b>Unannounced</b> targets";
  private static final String NOTE = "<i>Observe</i> on Tuesday";

  @TempDir static Path folder;
  private static Portal portal;
  private static Accounts accounts;
  private static String ada;
  private static String bob;
  private static String job;
  private static String run;
  private static Map<String, String> star;

  @BeforeAll
  static void classifyAPrivateList() throws IOException {
    Path data = folder.resolve("data");
    accounts = new Accounts(DataFolder.open(data, true));
    accounts.add("bob", PASSWORD);
    bob = accounts.newToken("bob");
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    ProcessBuilder serve =
        Subdwarf.process(
            "serve",
            "--port",
            port,
            "--public-url",
            "http://127.0.0.1:" + port + "/group",
            "--data",
            data,
            "--archive",
            Portal.archive());
    serve.environment().merge("JAVA_OPTS", " -Xmx512m", String::concat);
    portal = Portal.start(serve, data);
    Command.run(
            Subdwarf.process("user", "add", "ada", "--data", data)
                .redirectInput(
                    Files.writeString(folder.resolve("password"), PASSWORD + "\n").toFile()))
        .output();
    ada = Subdwarf.run("user", "token", "ada", "--data", data).output().strip();

    job = classify("name\nSimulated sdB 1\n".getBytes(StandardCharsets.UTF_8), "COMPLETED");
    run = new RunStore(DataFolder.open(data)).list(User.LOCAL).getFirst().id();
    star = Csv.rows(get("/data/stars.csv?run=" + run, ada).body()).getFirst();
  }

  @AfterAll
  static void stop() {
    portal.close();
  }

  @Test
  void aPrivateListIsInvisibleThroughEveryRoute() throws IOException {
    String id = star.get("id");
    List<String> ownersOnly =
        List.of(
            job,
            job + "/results/result",
            "/data/stars.csv?run=" + run,
            "/data/stars.tex?run=" + run,
            "/data/stamps.fits?run=" + run,
            "/data/points/sky?run=" + run,
            "/data/stamp/" + run + "/1/g.png",
            "/data/stamp/" + run + "/1/stamp.fits");
    for (String path : ownersOnly) {
      assertThat(get(path, ada).statusCode()).as(path).isEqualTo(200);
      assertThat(get(path, bob).statusCode()).as(path).isBetween(400, 404);
      assertThat(get(path, "").statusCode()).as(path).isBetween(400, 404);
    }
    for (String token : List.of(bob, "")) {
      assertThat(get("/classify", token).body()).doesNotContain(job);
      assertThat(get("/data/stars.csv?show=all", token).body()).doesNotContain(id);
      assertThat(get("/scs?SR=1&RA=" + star.get("ra") + "&DEC=" + star.get("dec"), token).body())
          .doesNotContain(id)
          .doesNotContainPattern("<TR>|<STREAM[^>]*>\\s*\\w");
      assertThat(get("/datalink?ID=" + Tap.encode(id), token).body()).contains("NotFoundFault");
      assertThat(get("/datalink/stamp?ID=" + Tap.encode(id), token).statusCode()).isEqualTo(404);
      assertThat(get("/datalink/preview?ID=" + Tap.encode(id), token).statusCode()).isEqualTo(404);
    }
    for (String table : List.of("runs", "classifications", "candidates")) {
      assertThat(Tap.count(portal, "subdwarf." + table)).isZero();
    }
  }

  @Test
  void aPrivateStarAndItsNotesAreOnItsOwnersPagesAloneAsText() {
    String page = "/star/" + star.get("id") + "?run=" + run;
    try (Tab owner = signIn("ada");
        Tab other = signIn("bob")) {
      owner.open(page).getByLabel("Note").fill(NOTE);
      owner.button("Save note").click();
      Steps.sees(owner, NOTE);
      owner.open("/runs");
      Steps.sees(owner, TITLE);
      for (String path : List.of(page, "/", "/runs", "/runs/" + run, "/candidates?run=" + run)) {
        assertThat(other.open(path).locator("main").innerText())
            .as(path)
            .doesNotContain("Tuesday", "Unannounced", "Simulated sdB 1", star.get("source_id"));
      }
    }
  }

  @Test
  void aTapJobIsListedToItsOwnerAlone() throws IOException {
    String created =
        Tap.send(
                as(
                        ada,
                        Tap.request(
                            portal, "/tap/async?LANG=ADQL&QUERY=SELECT+*+FROM+subdwarf.runs"))
                    .POST(HttpRequest.BodyPublishers.noBody()))
            .headers()
            .firstValue("Location")
            .orElseThrow();
    String id = created.substring(created.lastIndexOf('/') + 1);
    assertThat(created).startsWith(portal.url() + "/tap/async/");
    assertThat(get("/tap/async", ada).body()).contains(id);
    for (String token : List.of(bob, "")) {
      assertThat(get("/tap/async", token).body()).doesNotContain(id);
      assertThat(get("/tap/async/" + id, token).statusCode()).isEqualTo(404);
    }
  }

  @Test
  void closingAnAccountEndsItsSessionsAndTokens() throws IOException {
    accounts.add("eve", PASSWORD);
    String token = accounts.newToken("eve");
    try (Tab tab = signIn("eve")) {
      assertThat(get("/metrics", token).statusCode()).isEqualTo(200);
      tab.page().navigate("about:blank");
      accounts.close("eve");
      tab.open("/");
      assertThat(tab.link("Sign in").first()).isVisible();
    }
    assertThat(get("/metrics", token).statusCode()).isEqualTo(401);
    assertThat(get("/metrics", "").statusCode()).isEqualTo(401);
  }

  @Test
  void guessingPasswordsIsSlowedForThatAddressAlone() throws IOException {
    List<Integer> statuses = new ArrayList<>();
    for (int attempt = 0; attempt < 22; attempt++) {
      statuses.add(guess("192.0.2.7").statusCode());
    }
    assertThat(statuses).startsWith(302).contains(429);
    assertThat(guess("192.0.2.8").headers().firstValue("Location").orElseThrow())
        .endsWith("/group/login?error");
  }

  @Test
  void aClientThatIsStillSendingATableHearsWhyItIsRefused() throws IOException {
    assertThat(upload("Authorization", "Bearer mistyped"))
        .startsWith("401 That token is not valid.");
    assertThat(upload("Accept", "*/*")).startsWith("401 This needs a token.");
  }

  @Test
  void aSmallFileThatUnpacksWithoutEndIsRefusedAndTheServerStaysUp() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new java.util.zip.GZIPOutputStream(packed)) {
      out.write("ra,dec\n".getBytes(StandardCharsets.UTF_8));
      byte[] rows = "1.5,2.5\n".repeat(1 << 17).getBytes(StandardCharsets.UTF_8);
      for (int megabyte = 0; megabyte < 1100; megabyte++) {
        out.write(rows);
      }
    }
    assertThat(get(classify(packed.toByteArray(), "ERROR") + "/error", ada).body())
        .contains("limit");
    assertThat(get("/health", "").body()).isEqualTo("ok\n");
  }

  private static HttpResponse<String> guess(String address) throws IOException {
    return Tap.send(
        Tap.request(portal, "/login")
            .header("X-Forwarded-For", address)
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(HttpRequest.BodyPublishers.ofString("username=ada&password=wrong")));
  }

  /** Like the plugin, this client reads nothing until it has sent everything. */
  private static String upload(String header, String value) throws IOException {
    HttpURLConnection connection =
        (HttpURLConnection) URI.create(portal.url() + "/classify").toURL().openConnection();
    connection.setRequestProperty(header, value);
    connection.setDoOutput(true);
    connection.getOutputStream().write(new byte[32 << 20]);
    return connection.getResponseCode()
        + " "
        + new String(connection.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  private static Tab signIn(String name) {
    return new Tab(portal).signIn(name, PASSWORD);
  }

  /** Returns the job's path. */
  private static String classify(byte[] table, String phase) throws IOException {
    Request form =
        Request.post(
            URI.create(portal.url() + "/classify?PHASE=RUN"),
            Map.of("NAME", TITLE),
            "table",
            "text/csv",
            table);
    String path =
        Tap.send(
                as(ada, HttpRequest.newBuilder(form.uri()))
                    .header("Content-Type", form.headers().get("Content-Type"))
                    .POST(HttpRequest.BodyPublishers.ofByteArray(form.body())))
            .headers()
            .firstValue("Location")
            .orElseThrow()
            .substring(portal.url().length());
    await()
        .atMost(Duration.ofMinutes(3))
        .until(() -> get(path + "/phase", ada).body().matches("COMPLETED|ERROR"));
    assertThat(get(path, ada).body()).contains(">" + phase + "<");
    return path;
  }

  private static HttpRequest.Builder as(String token, HttpRequest.Builder request) {
    return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
  }

  private static HttpResponse<String> get(String path, String token) throws IOException {
    return Tap.send(as(token, Tap.request(portal, path)));
  }
}
