package org.subdwarf.topcat;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;

/** Opens HTTP connections that time out, and that follow no redirect with a token in hand. */
final class Web {
  private static final int SILENCE_MS = 60_000;

  private Web() {}

  static HttpURLConnection open(String url) throws IOException {
    if (!url.matches("https?://.+")) {
      throw new IOException("'" + url + "' is not an HTTP or HTTPS address.");
    }
    HttpURLConnection connection = (HttpURLConnection) new URL(url).openConnection();
    connection.setConnectTimeout(SILENCE_MS);
    connection.setReadTimeout(SILENCE_MS);
    connection.setInstanceFollowRedirects(false);
    return connection;
  }
}
