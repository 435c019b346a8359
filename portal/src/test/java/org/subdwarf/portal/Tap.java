package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** Queries a server's TAP service, and makes plain requests. */
public final class Tap {
  public static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private Tap() {}

  public static String csv(Portal portal, String adql) throws IOException {
    HttpResponse<String> reply =
        send(
            request(
                portal,
                "/tap/sync?LANG=ADQL&RESPONSEFORMAT=csv&MAXREC=1000000&QUERY=" + encode(adql)));
    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
    return reply.body();
  }

  public static long count(Portal portal, String from) throws IOException {
    return Long.parseLong(csv(portal, "SELECT COUNT(*) AS n FROM " + from).lines().toList().get(1));
  }

  public static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8);
  }

  public static HttpRequest.Builder request(Portal portal, String path) {
    return HttpRequest.newBuilder(URI.create(portal.url() + path)).timeout(Duration.ofMinutes(2));
  }

  public static HttpResponse<String> send(HttpRequest.Builder request) throws IOException {
    try {
      return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }
}
