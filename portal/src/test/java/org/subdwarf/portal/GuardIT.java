package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;

/** A server without a public URL is for its own machine alone. */
class GuardIT {
  private static final String QUERY = "LANG=ADQL&QUERY=SELECT+TOP+1+id+FROM+subdwarf.candidates";

  @Test
  void refusesForeignHostsAndProxies() throws IOException {
    assertThat(exchange("GET /health HTTP/1.1\r\nHost: localhost:1234\r\n")).contains(" 200 ");
    assertThat(exchange("GET /health HTTP/1.1\r\nHost: rebound.example\r\n"))
        .contains(" 403 ", "--public-url");
    assertThat(exchange("GET /health HTTP/1.1\r\nHost: 127.0.0.1.example\r\n")).contains(" 403 ");
    assertThat(
            exchange("GET /health HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 192.0.2.1\r\n"))
        .contains(" 403 ");
  }

  @Test
  void refusesWritesFromOtherSites() throws IOException {
    for (String path : List.of("/tap/async?" + QUERY, "/classify", "/?v-r=uidl")) {
      assertThat(post(path, "https://other.example")).as(path).isEqualTo(403);
      assertThat(post(path, "null")).as(path).isEqualTo(403);
    }
    assertThat(post("/tap/sync?" + QUERY, Portal.demo().url())).isEqualTo(200);
    assertThat(
            exchange(
                "GET /VAADIN/push HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: upgrade\r\nOrigin: https://other.example\r\n"))
        .contains(" 403 ");
  }

  @Test
  void refusesAnOversizedRequestBeforeItsBody() throws IOException {
    assertThat(
            exchange(
                "POST /classify HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 9000000000\r\n"))
        .contains(" 413 ", "limit of 256 MB");
  }

  @Test
  void aClientThatSendsTooMuchWithoutAskingHearsWhy() throws IOException {
    String script =
        """
        import requests, sys
        for body in ({"QUERY": "x" * (40 << 20)}, bytes(300 << 20)):
            reply = requests.post(sys.argv[1] + "/tap/sync", data=body)
            print(reply.status_code, reply.text)
        """;
    assertThat(Command.run(Outside.python("pyvo"), "-c", script, Portal.demo().url()).output())
        .contains("413 <?xml", "too large", "413 The request is larger than the limit of 256 MB");
  }

  @Test
  void aConnectionOutlivesARefusalThatCameBeforeTheBody() throws IOException {
    String script =
        """
        import http.client, sys, time
        connection = http.client.HTTPConnection(sys.argv[1])
        connection.putrequest("POST", "/classify")
        connection.putheader("Origin", "https://other.example")
        connection.putheader("Content-Length", 4)
        connection.endheaders()
        refusal = connection.getresponse()
        refusal.read()
        time.sleep(0.2)
        connection.send(b"late")
        connection.request("GET", "/health")
        print(refusal.status, connection.getresponse().status)
        """;
    String server = URI.create(Portal.demo().url()).getAuthority();
    assertThat(Command.run(Outside.python("pyvo"), "-c", script, server).output())
        .isEqualTo("403 200\n");
  }

  @Test
  void refusesToStartOpenToWrites(@TempDir Path data) throws IOException {
    assertThat(refusal(data, "--listen", "0.0.0.0", "--port", 0)).contains("--public-url");
    assertThat(refusal(data, "--public-url", "http://subdwarf.example", "--port", 0))
        .contains("HTTPS");
    assertThat(refusal(data, "--port", URI.create(Portal.demo().url()).getPort()))
        .contains("Choose another with --port");
  }

  @Test
  void reportsItsHealthAndMetrics() throws IOException {
    assertThat(Tap.send(Tap.request(Portal.demo(), "/health")).body()).isEqualTo("ok\n");
    Tap.count(Portal.demo(), "subdwarf.runs");
    assertThat(Tap.send(Tap.request(Portal.demo(), "/metrics")).body())
        .contains(
            "jvm_memory_used_bytes",
            "subdwarf_runs_unfinished",
            "subdwarf_requests_seconds_count{service=\"tap\",status=\"200\"}");
  }

  private static String refusal(Path data, Object... options) throws IOException {
    Command serve =
        Subdwarf.run(
            Stream.concat(
                    Stream.of("serve", "--data", data, "--archive", Portal.archive()),
                    Stream.of(options))
                .toArray());
    assertThat(serve.exit()).isEqualTo(2);
    return serve.err();
  }

  private static int post(String path, String origin) throws IOException {
    return Tap.send(
            Tap.request(Portal.demo(), path)
                .header("Origin", origin)
                .POST(HttpRequest.BodyPublishers.noBody()))
        .statusCode();
  }

  /** Sends headers that an HTTP client would not let us choose. */
  private static String exchange(String head) throws IOException {
    try (Socket socket = new Socket("127.0.0.1", URI.create(Portal.demo().url()).getPort())) {
      socket.setSoTimeout(60_000);
      socket
          .getOutputStream()
          .write((head + "Connection: close\r\n\r\n").getBytes(StandardCharsets.US_ASCII));
      return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
