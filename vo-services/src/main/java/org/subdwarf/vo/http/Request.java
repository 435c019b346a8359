package org.subdwarf.vo.http;

import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** An HTTP request that can be sent again. */
@SuppressWarnings("ArrayRecordComponent")
public record Request(
    String method, URI uri, Map<String, String> headers, byte[] body, boolean followsRedirects) {

  public static Request get(URI uri) {
    return new Request("GET", uri, Map.of(), new byte[0], true);
  }

  public static Request delete(URI uri) {
    return new Request("DELETE", uri, Map.of(), new byte[0], true);
  }

  /** Posts a form. */
  public static Request post(URI uri, Map<String, String> fields) {
    return post(
        uri, "application/x-www-form-urlencoded", query(fields).getBytes(StandardCharsets.UTF_8));
  }

  /** Posts a form with one file. */
  public static Request post(
      URI uri, Map<String, String> fields, String fileField, String mediaType, byte[] file) {
    String boundary = UUID.randomUUID().toString();
    String part = "--" + boundary + "\r\nContent-Disposition: form-data; name=\"";
    StringBuilder head = new StringBuilder();
    fields.forEach((name, value) -> head.append(part + name + "\"\r\n\r\n" + value + "\r\n"));
    head.append(part + fileField + "\"; filename=\"" + fileField + "\"\r\n");
    head.append("Content-Type: " + mediaType + "\r\n\r\n");
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    body.writeBytes(head.toString().getBytes(StandardCharsets.UTF_8));
    body.writeBytes(file);
    body.writeBytes(("\r\n--" + boundary + "--\r\n").getBytes(StandardCharsets.UTF_8));
    return post(uri, "multipart/form-data; boundary=" + boundary, body.toByteArray());
  }

  private static Request post(URI uri, String contentType, byte[] body) {
    return new Request("POST", uri, Map.of("Content-Type", contentType), body, true);
  }

  /** Fields as a query string. */
  public static String query(Map<String, String> fields) {
    return fields.entrySet().stream()
        .map(field -> field.getKey() + "=" + encode(field.getValue()))
        .collect(Collectors.joining("&"));
  }

  /** Percent-encodes text, blanks and plus signs included. */
  public static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
  }

  public Request withHeader(String name, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(name, value);
    return new Request(method, uri, more, body, followsRedirects);
  }

  /** The same request, whose redirect is handed to the reader and not followed. */
  public Request unredirected() {
    return new Request(method, uri, headers, body, false);
  }

  /** What to send next. Only "See Other" and "Found" turn a POST into a GET. */
  Request redirected(int status, URI location) {
    return method.equals("GET") || (status != 302 && status != 303)
        ? new Request(method, location, headers, body, true)
        : get(location);
  }
}
