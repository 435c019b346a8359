package org.subdwarf.portal.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.InputException;

/**
 * Where the server listens, and where others reach it.
 *
 * @param publicUrl ends with a slash; null for a server that is for this machine alone
 */
public record Address(InetAddress listen, int port, @Nullable URI publicUrl) {
  private static final Pattern LOOPBACK_HOST =
      Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[?(::1|0:0:0:0:0:0:0:1)]?");

  /** Refuses any combination that would leave writes or passwords open to a network. */
  public static Address of(String listen, int port, String publicUrl) {
    InetAddress address;
    try {
      address = InetAddress.getByName(listen);
    } catch (UnknownHostException e) {
      throw new InputException(
          "Cannot listen on '" + listen + "': it is no address of this machine.", e);
    }
    if (publicUrl.isEmpty() && !address.isLoopbackAddress()) {
      throw new InputException(
          "Listening on "
              + listen
              + " would let anyone change your data. Give --public-url too, which turns on signing in.");
    }
    Address checked = new Address(address, port, publicUrl.isEmpty() ? null : parse(publicUrl));
    checked.checkFree();
    return checked;
  }

  public static boolean isLoopbackHost(String host) {
    return LOOPBACK_HOST.matcher(host).matches();
  }

  /** The public URL's path, without a closing slash. */
  public String contextPath() {
    return publicUrl == null ? "" : publicUrl.getPath().replaceFirst("/$", "");
  }

  private static URI parse(String text) {
    URI url;
    try {
      url = new URI(text.endsWith("/") ? text : text + "/");
    } catch (URISyntaxException e) {
      throw new InputException("The public URL is malformed: " + e.getMessage(), e);
    }
    boolean encrypted = "https".equals(url.getScheme());
    if (url.getHost() == null
        || url.getQuery() != null
        || url.getFragment() != null
        || !(encrypted || ("http".equals(url.getScheme()) && isLoopbackHost(url.getHost())))) {
      throw new InputException(
          "The public URL must be like https://example.org/subdwarf, not '"
              + text
              + "': passwords, and SAMP from a browser, need HTTPS.");
    }
    return url;
  }

  private void checkFree() {
    try (ServerSocket socket = new ServerSocket()) {
      socket.bind(new InetSocketAddress(listen, port));
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(
          "Cannot listen on "
              + listen.getHostAddress()
              + " port "
              + port
              + " ("
              + e.getMessage()
              + "). Choose another with --port.",
          e);
    }
  }
}
