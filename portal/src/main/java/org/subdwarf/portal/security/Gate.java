package org.subdwarf.portal.security;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.portal.server.Address;

/** Turns away requests that must not reach the application, and says why. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 1)
class Gate extends HttpFilter {
  /** Services that a hosted server offers to any site's pages. They ignore cookies. */
  static final Pattern OPEN_SERVICES = Pattern.compile("/(tap|scs|datalink)(/.*)?");

  private static final List<String> PROXY_HEADERS =
      List.of(
          "Forwarded",
          "X-Forwarded-For",
          "X-Forwarded-Host",
          "X-Forwarded-Proto",
          "X-Real-IP",
          "Via");
  private static final Set<String> READS = Set.of("GET", "HEAD", "OPTIONS");

  /** Pages load nothing from other hosts, and call none but the user's own SAMP hub. */
  private static final String CONTENT_POLICY =
      "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; "
          + "connect-src 'self' data: blob: http://localhost:* http://127.0.0.1:*; object-src 'none'; frame-ancestors 'self'; form-action 'self'";

  private final @Nullable URI publicUrl;
  private final List<String> proxies;
  private final int maxRequestMb;
  private final RateLimit requests;
  private final RateLimit signIns;

  Gate(Address address, Workspace workspace) {
    Settings settings = workspace.settings();
    publicUrl = address.publicUrl();
    proxies = settings.list("server.proxies");
    maxRequestMb = settings.integer("server.max-request-mb");
    requests = new RateLimit(settings.integer("server.requests-per-minute"));
    signIns = new RateLimit(settings.integer("server.sign-ins-per-minute"));
  }

  static String path(HttpServletRequest request) {
    return request.getServletPath() + Objects.toString(request.getPathInfo(), "");
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Referrer-Policy", "same-origin");
    response.setHeader("Content-Security-Policy", CONTENT_POLICY);
    Refusal refusal = publicUrl == null ? checkLocal(request) : checkHosted(request, publicUrl);
    if (refusal == null && request.getContentLengthLong() > (long) maxRequestMb << 20) {
      refusal =
          new Refusal(
              413,
              "The request is larger than the limit of "
                  + maxRequestMb
                  + " MB (server.max-request-mb).");
    }
    if (refusal != null) {
      refusal.send(request, response);
      return;
    }
    if (publicUrl != null && OPEN_SERVICES.matcher(path(request)).matches()) {
      response.setHeader("Access-Control-Allow-Origin", "*");
    }
    chain.doFilter(identified(request), response);
  }

  /** The request as from its true client, by which jobs are owned and counted. */
  private HttpServletRequest identified(HttpServletRequest request) {
    return new HttpServletRequestWrapper(request) {
      @Override
      public String getRemoteAddr() {
        return client(request);
      }

      @Override
      public @Nullable String getRemoteUser() {
        return publicUrl == null ? User.LOCAL.name() : null;
      }
    };
  }

  /** Everyone who gets past this is taken for the machine's own user. */
  private static @Nullable Refusal checkLocal(HttpServletRequest request) {
    if (!Address.isLoopbackHost(request.getServerName())
        || PROXY_HEADERS.stream().anyMatch(name -> request.getHeader(name) != null)) {
      return new Refusal(
          403,
          "This server is for its own machine alone. To reach it by another name or through a proxy, start it with --public-url.");
    }
    return checkSite(request, "http://" + request.getHeader("Host"));
  }

  private @Nullable Refusal checkHosted(HttpServletRequest request, URI url) {
    String client = client(request);
    if (!requests.admits(client)) {
      return new Refusal(
          429,
          "Too many requests from your address: the limit is "
              + requests.perMinute()
              + " a minute.");
    }
    String path = path(request);
    if (path.equals("/login") && request.getMethod().equals("POST") && !signIns.admits(client)) {
      return new Refusal(429, "Too many attempts to sign in. Wait a minute.");
    }
    return OPEN_SERVICES.matcher(path).matches()
        ? null
        : checkSite(
            request, url.getScheme() + "://" + url.getRawAuthority().replaceFirst(":443$", ""));
  }

  /** Browsers name the page behind every write and WebSocket; other clients name none. */
  private static @Nullable Refusal checkSite(HttpServletRequest request, String ownOrigin) {
    String origin = request.getHeader("Origin");
    boolean writes = !READS.contains(request.getMethod()) || request.getHeader("Upgrade") != null;
    return writes && origin != null && !origin.equalsIgnoreCase(ownOrigin)
        ? new Refusal(403, "Only pages of " + ownOrigin + " may send this request.")
        : null;
  }

  /** A proxy appends the address that it saw; what comes before that is the client's own claim. */
  private String client(HttpServletRequest request) {
    String peer = request.getRemoteAddr().replaceAll("[\\[\\]]", "");
    String forwarded = String.join(",", Collections.list(request.getHeaders("X-Forwarded-For")));
    return forwarded.isEmpty() || !proxies.contains(peer)
        ? peer
        : forwarded.substring(forwarded.lastIndexOf(',') + 1).strip();
  }
}
