package org.subdwarf.vo.tap;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import org.subdwarf.vo.table.TableLimits;
import org.subdwarf.vo.table.VoDocument;

/** A plain HTTP client for tests, which follows no redirect. */
public record Web(String base, String user) {
  private static final HttpClient CLIENT = HttpClient.newHttpClient();

  public record Reply(int status, String location, String type, byte[] bytes) {
    public String text() {
      return new String(bytes, StandardCharsets.UTF_8);
    }

    public VoDocument document() throws IOException {
      return VoDocument.read(new ByteArrayInputStream(bytes), TableLimits.NONE);
    }

    /** Each QUERY_STATUS, in order. */
    public List<String> statuses() throws IOException {
      return document().infos().stream()
          .filter(i -> i.name().equals("QUERY_STATUS"))
          .map(VoDocument.Info::value)
          .toList();
    }
  }

  public Web(URI base) {
    this(base.toString(), "");
  }

  public Reply get(String path) {
    return send(request(path));
  }

  public Reply delete(String path) {
    return send(request(path).DELETE());
  }

  /** Posts a form of names and values in turn. */
  public Reply post(String path, String... fields) {
    var body = new StringJoiner("&");
    for (int i = 0; i < fields.length; i += 2) {
      body.add(fields[i] + "=" + URLEncoder.encode(fields[i + 1], StandardCharsets.UTF_8));
    }
    return send(
        request(path)
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(HttpRequest.BodyPublishers.ofString(body.toString())));
  }

  /** Posts the fields with a file, which is the part {@code f}. */
  public Reply upload(String path, byte[] file, String... fields) {
    var head = new StringBuilder();
    for (int i = 0; i < fields.length; i += 2) {
      head.append(
          "--edge\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n"
              .formatted(fields[i], fields[i + 1]));
    }
    head.append("--edge\r\nContent-Disposition: form-data; name=\"f\"; filename=\"f\"\r\n\r\n");
    var body =
        List.of(
            head.toString().getBytes(StandardCharsets.UTF_8),
            file,
            "\r\n--edge--\r\n".getBytes(StandardCharsets.UTF_8));
    return send(
        request(path)
            .header("Content-Type", "multipart/form-data; boundary=edge")
            .POST(HttpRequest.BodyPublishers.ofByteArrays(body)));
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(base).resolve(path)).header("X-User", user);
  }

  private static Reply send(HttpRequest.Builder request) {
    var response =
        CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray()).join();
    return new Reply(
        response.statusCode(),
        response.headers().firstValue("Location").orElse(""),
        response.headers().firstValue("Content-Type").orElse(""),
        response.body());
  }
}
