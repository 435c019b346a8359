package org.subdwarf.portal.samp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.portal.Portal;
import org.subdwarf.portal.Subdwarf;
import org.subdwarf.vo.http.Request;

/** The /classify service of a hosted portal, as a script uses it. */
class ClassifyJobIT {
  private static final HttpClient HTTP = HttpClient.newHttpClient();
  private static String token;

  @BeforeAll
  static void signIn() throws IOException {
    token = Servers.token(Servers.USER);
  }

  private static HttpResponse<String> send(HttpRequest.Builder request, String bearer)
      throws IOException, InterruptedException {
    if (!bearer.isEmpty()) {
      request.header("Authorization", "Bearer " + bearer);
    }
    return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  private static HttpResponse<String> get(String url, String bearer)
      throws IOException, InterruptedException {
    return send(HttpRequest.newBuilder(URI.create(url)), bearer);
  }

  private static HttpResponse<String> post(String table, Map<String, String> fields, String bearer)
      throws IOException, InterruptedException {
    return post(Servers.hosted().url(), table, fields, bearer);
  }

  private static HttpResponse<String> post(
      String server, String table, Map<String, String> fields, String bearer)
      throws IOException, InterruptedException {
    Request form =
        Request.post(
            URI.create(server + "/classify?PHASE=RUN"),
            fields,
            "table",
            "text/csv",
            table.getBytes(StandardCharsets.UTF_8));
    return send(
        HttpRequest.newBuilder(form.uri())
            .header("Content-Type", form.headers().get("Content-Type"))
            .POST(HttpRequest.BodyPublishers.ofByteArray(form.body())),
        bearer);
  }

  private static String finishedJob(String table, Map<String, String> fields, String phase)
      throws IOException, InterruptedException {
    String job = post(table, fields, token).headers().firstValue("Location").orElseThrow();
    await()
        .atMost(Duration.ofSeconds(Peer.PATIENCE_SECONDS))
        .until(() -> get(job + "/phase", token).body().matches("COMPLETED|ERROR"));
    assertThat(get(job, token).body()).contains(">" + phase + "<");
    return job;
  }

  @Test
  void classifiesForItsOwnerAlone() throws IOException, InterruptedException {
    Object[] star = Servers.searched("ra, dec", 1).getRow(0);
    String table = "code;x;y\n007;" + star[0] + ";" + star[1] + "\n=1+1;abc;\n";
    String job =
        finishedJob(
            table,
            Map.of("RA_COLUMN", "x", "DEC_COLUMN", "y", "RESPONSEFORMAT", "csv"),
            "COMPLETED");
    List<String> lines = get(job + "/results/result", token).body().lines().toList();
    assertThat(lines.get(1)).startsWith("007," + star[0] + "," + star[1] + ",ok,");
    assertThat(lines.get(2)).startsWith("'=1+1,abc,,bad_position,");

    String other = Servers.token("other");
    assertThat(get(job + "/results/result", other).statusCode()).isEqualTo(404);
    assertThat(get(Servers.hosted().url() + "/classify", other).body()).doesNotContain("jobref");
    assertThat(get(job + "/results/result", "").statusCode()).isEqualTo(401);
    assertThat(post(table, Map.of(), "").statusCode()).isEqualTo(401);
  }

  @Test
  void saysWhyATableCannotBeUsed() throws IOException, InterruptedException {
    String job = finishedJob("x,y\n1,2\n", Map.of(), "ERROR");
    assertThat(get(job + "/error", token).body()).contains("no RA and Dec");
  }

  @Test
  void goesOnWithItsOwnRunAfterAKill(@TempDir Path data) throws IOException, InterruptedException {
    List<String> lines = Files.readAllLines(Portal.archive().resolve("truth.csv")).subList(0, 601);
    ProcessBuilder serve =
        Subdwarf.process("serve", "--port", 0, "--archive", Portal.archive(), "--data", data);
    String job;
    try (Portal first = Portal.start(serve, data)) {
      String url =
          post(first.url(), String.join("\n", lines), Map.of("RESPONSEFORMAT", "csv"), "")
              .headers()
              .firstValue("Location")
              .orElseThrow();
      await()
          .atMost(Duration.ofSeconds(Peer.PATIENCE_SECONDS))
          .until(() -> get(url, "").body().contains("of 600 stars"));
      first.kill();
      job = url.substring(first.url().length());
    }
    try (Portal second = Portal.start(serve, data)) {
      await()
          .atMost(Duration.ofSeconds(Peer.PATIENCE_SECONDS))
          .until(() -> get(second.url() + job + "/phase", "").body().matches("COMPLETED|ERROR"));
      assertThat(get(second.url() + job + "/results/result", "").body().lines())
          .hasSameSizeAs(lines);
      assertThat(data.resolve("runs").toFile().list()).hasSize(1);
    }
  }
}
