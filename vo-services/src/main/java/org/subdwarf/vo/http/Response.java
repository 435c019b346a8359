package org.subdwarf.vo.http;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.io.input.ProxyInputStream;

/** A reply whose body is still arriving. It is valid only while its reader runs. */
public final class Response {
  private final URI uri;
  private final HttpURLConnection connection;
  private final int status;

  Response(URI uri, HttpURLConnection connection) throws IOException {
    this.uri = uri;
    this.connection = connection;
    this.status = connection.getResponseCode();
    if (status < 0) {
      throw new IOException("the reply is not HTTP");
    }
  }

  public int status() {
    return status;
  }

  public Optional<String> header(String name) {
    return Optional.ofNullable(connection.getHeaderField(name));
  }

  /** Where a redirect points. Services behind a proxy often forget that they speak HTTPS. */
  public Optional<URI> location() throws IOException {
    Optional<String> location = header("Location");
    if (location.isEmpty()) {
      return Optional.empty();
    }
    try {
      URI target = uri.resolve(location.get());
      boolean downgraded =
          "https".equals(uri.getScheme())
              && "http".equals(target.getScheme())
              && uri.getHost().equals(target.getHost());
      return Optional.of(
          downgraded
              ? URI.create(
                  "https://"
                      + uri.getRawAuthority()
                      + target.getRawPath()
                      + (target.getRawQuery() == null ? "" : "?" + target.getRawQuery()))
              : target);
    } catch (IllegalArgumentException e) {
      throw new IOException("it redirects to '" + location.get() + "', which is no address", e);
    }
  }

  /** The body, which throws if it ends before its declared length. */
  public InputStream body() throws IOException {
    InputStream raw = status < 400 ? connection.getInputStream() : connection.getErrorStream();
    if (raw == null) {
      return InputStream.nullInputStream();
    }
    long declared = connection.getContentLengthLong();
    return new ProxyInputStream(raw) {
      private long count;

      @Override
      protected void afterRead(int read) throws IOException {
        if (read >= 0) {
          count += read;
        } else if (count < declared) {
          throw new EOFException("the reply ended after " + count + " of " + declared + " bytes");
        }
      }
    };
  }

  /** The body as text, up to a limit. */
  public String text(int maxBytes) throws IOException {
    return new String(body().readNBytes(maxBytes), StandardCharsets.UTF_8);
  }

  /** Leaves the connection for the next request. */
  void release() {
    try {
      body().close();
    } catch (IOException e) {
      connection.disconnect();
    }
  }
}
