package org.subdwarf.vo.dali;

import jakarta.servlet.MultipartConfigElement;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.vo.adql.AdqlException;

/** What the IVOA services share: their addresses, and answering every failure with a VOTable. */
public abstract class DaliServlet extends HttpServlet {
  private static final Logger LOG = LoggerFactory.getLogger(DaliServlet.class);

  /** A refused request that is longer than this is broken off. */
  private static final long MOST_DISCARDED_BYTES = 1L << 30;

  private final @Nullable URI publicUrl;

  /** The public URL is the server's root as clients see it; without one, the request's is used. */
  protected DaliServlet(@Nullable URI publicUrl) {
    this.publicUrl = publicUrl;
  }

  /** What to register a servlet with, to let it take requests of up to this size. */
  public static MultipartConfigElement multipart(long maxBytes) {
    return new MultipartConfigElement(
        System.getProperty("java.io.tmpdir"), maxBytes, maxBytes, 1 << 20);
  }

  /** Answers a request. The path is the non-empty steps after the servlet's own address. */
  protected abstract void answer(
      List<String> path, HttpServletRequest request, HttpServletResponse response)
      throws IOException;

  @Override
  protected final void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    String rest = Objects.requireNonNullElse(request.getPathInfo(), "");
    try {
      response.setHeader("Server", "Subdwarf");
      response.setHeader("X-Content-Type-Options", "nosniff");
      if (!Set.of("GET", "HEAD", "POST", "DELETE").contains(request.getMethod())) {
        throw new RequestException(405, "The method " + request.getMethod() + " is not used here.");
      }
      answer(
          Stream.of(rest.split("/")).filter(step -> !step.isEmpty()).toList(), request, response);
    } catch (RequestException e) {
      fail(request, response, e.status(), String.valueOf(e.getMessage()));
    } catch (AdqlException e) {
      fail(request, response, 400, String.valueOf(e.getMessage()));
    } catch (IOException | RuntimeException e) {
      if (response.isCommitted()) {
        // The container then breaks the connection, so that a part is not taken for the whole.
        throw new IOException("A reply was cut short", e);
      }
      LOG.error("A request to {} failed", request.getServletPath(), e);
      fail(request, response, 500, "The service failed. Its log has the cause.");
    }
  }

  /** Reports a failure. */
  protected void refuse(HttpServletResponse response, int status, String message)
      throws IOException {
    response.setStatus(status);
    send(response, VoTables.MEDIA_TYPE, VoTables.error(message));
  }

  /** The server's address as clients see it, without a closing slash. */
  protected final String rootUrl(HttpServletRequest request) {
    if (publicUrl != null) {
      return publicUrl.toString().replaceAll("/+$", "");
    }
    String url = request.getRequestURL().toString();
    return url.substring(0, url.length() - request.getRequestURI().length())
        + request.getContextPath();
  }

  /** This servlet's address as clients see it. */
  protected final String ownUrl(HttpServletRequest request) {
    return rootUrl(request) + request.getServletPath();
  }

  public static void send(HttpServletResponse response, String mediaType, byte[] body)
      throws IOException {
    response.setContentType(mediaType);
    response.setContentLength(body.length);
    response.getOutputStream().write(body);
  }

  public static void send(HttpServletResponse response, Xml document) throws IOException {
    send(response, "text/xml", document.finish());
  }

  public static void sendText(HttpServletResponse response, Object value) throws IOException {
    send(response, "text/plain;charset=UTF-8", value.toString().getBytes(StandardCharsets.UTF_8));
  }

  /**
   * Sends a refusal at once, and then reads what is left of the request. Closing on unread bytes
   * would reset the connection, and a client that is still sending would never hear why.
   */
  public static void linger(HttpServletRequest request, HttpServletResponse response) {
    try {
      response.flushBuffer();
      if (request.getHeader("Expect") == null) {
        IOUtils.skip(request.getInputStream(), MOST_DISCARDED_BYTES);
      }
    } catch (IOException e) {
      LOG.debug("The client of a refused request has gone", e);
    }
  }

  private void fail(
      HttpServletRequest request, HttpServletResponse response, int status, String message)
      throws IOException {
    response.resetBuffer();
    response.setHeader("Content-Disposition", null);
    refuse(response, status, message);
    linger(request, response);
  }
}
