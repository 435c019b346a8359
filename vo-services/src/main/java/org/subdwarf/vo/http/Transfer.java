package org.subdwarf.vo.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BoundedInputStream;

/** One download, which resumes where a broken attempt left off if the server allows that. */
final class Transfer {
  private static final int MOST_BYTES = 256 << 20;
  private static final Pattern CONTENT_RANGE =
      Pattern.compile("bytes (\\d{1,18})-(\\d{1,18})/(\\d{1,18})");

  private final URI uri;
  private final ByteRange wanted;
  private final ByteArrayOutputStream received = new ByteArrayOutputStream(1 << 16);
  private long offset;
  private long end;
  private String version = "";

  Transfer(URI uri, ByteRange wanted) {
    this.uri = uri;
    this.wanted = wanted;
  }

  Request nextRequest() {
    long next = offset + received.size();
    if (received.size() > 0 && next < end && !version.isEmpty()) {
      return Request.get(uri)
          .withHeader("Range", new ByteRange(next, end - next).header())
          .withHeader("If-Range", version);
    }
    received.reset();
    return wanted.equals(ByteRange.ALL)
        ? Request.get(uri)
        : Request.get(uri).withHeader("Range", wanted.header());
  }

  Download read(Response response) throws IOException {
    String current =
        response
            .header("ETag")
            .filter(tag -> !tag.startsWith("W/"))
            .or(() -> response.header("Last-Modified"))
            .orElse("");
    if (response.status() != 206) {
      received.reset();
      offset = 0;
      end =
          response
              .header("Content-Length")
              .filter(n -> n.matches("\\d{1,18}"))
              .map(Long::parseLong)
              .orElse(0L);
      version = current;
      take(response);
      return new Download(received.toByteArray(), 0, received.size(), version);
    }
    String sent = response.header("Content-Range").orElse("");
    Matcher range = CONTENT_RANGE.matcher(sent);
    if (!range.matches()) {
      throw new IOException("it sent the unusable range '" + sent + "'");
    }
    long fileLength = Long.parseLong(range.group(3));
    if (received.size() == 0) {
      offset = wanted.start() < 0 ? Math.max(0, fileLength + wanted.start()) : wanted.start();
      end = offset + Math.min(wanted.length(), fileLength - offset);
      version = current;
    }
    if (Long.parseLong(range.group(1)) != offset + received.size() || !current.equals(version)) {
      received.reset();
      throw new IOException("it sent other bytes than were asked for (" + sent + ")");
    }
    take(response);
    if (offset + received.size() < end) {
      throw new IOException(
          "the range ended after " + received.size() + " of " + (end - offset) + " bytes");
    }
    return new Download(received.toByteArray(), offset, fileLength, version);
  }

  private void take(Response response) throws IOException {
    BoundedInputStream.builder()
        .setInputStream(response.body())
        .setMaxCount(MOST_BYTES)
        .get()
        .transferTo(received);
    if (received.size() >= MOST_BYTES) {
      throw new ServiceException(
          ServiceException.Kind.REFUSED, uri + " is larger than " + (MOST_BYTES >> 20) + " MB");
    }
  }
}
