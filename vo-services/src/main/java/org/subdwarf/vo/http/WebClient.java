package org.subdwarf.vo.http;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.subdwarf.vo.http.ServiceException.Kind;

/**
 * Talks HTTP to one service, politely and patiently: few connections, doubling waits, and a
 * Retry-After holds back every thread. Cheap to make, and safe for many threads. An interrupt
 * abandons the request with an {@link InterruptedIOException}; any other failure is a {@link
 * ServiceException}.
 */
public final class WebClient {
  private static final int MOST_REDIRECTS = 8;
  private static final Set<Integer> BUSY = Set.of(408, 425, 429, 500, 502, 503, 504);

  /** Reads a reply. It is called anew for each attempt, and so must start afresh. */
  public interface Reader<T> {
    /** A plain IOException counts as a broken reply, which is tried again. */
    T read(Response response) throws IOException;
  }

  /** Work that may be tried again. */
  public interface Attempt<T> {
    T run() throws IOException;
  }

  private final String service;
  private final HttpPolicy policy;
  private final Semaphore connections;
  private final AtomicReference<Instant> notBefore = new AtomicReference<>(Instant.EPOCH);
  private volatile boolean hasAnswered;

  /** Messages call the service by this name. */
  public WebClient(String service, HttpPolicy policy) {
    this.service = service;
    this.policy = policy;
    this.connections = new Semaphore(policy.connections(), true);
  }

  public HttpPolicy policy() {
    return policy;
  }

  /** Fetches a file or part of it into memory. A server without ranges gives the whole file. */
  public Download get(URI uri, ByteRange range) throws IOException {
    Transfer transfer = new Transfer(uri, range);
    return retrying(() -> sendOnce(transfer.nextRequest(), transfer::read));
  }

  /** Sends the request until the reader accepts a reply whose status is below 400. */
  public <T> T send(Request request, Reader<T> reader) throws IOException {
    return retrying(() -> sendOnce(request, reader));
  }

  /**
   * Repeats work while it fails in a way that waiting may mend. A service that has never answered
   * and cannot be reached is not waited for: the machine is probably offline.
   */
  public <T> T retrying(Attempt<T> attempt) throws IOException {
    for (int failures = 1; ; failures++) {
      try {
        return attempt.run();
      } catch (ServiceException e) {
        if (e.kind() == Kind.REFUSED
            || e.kind() == Kind.OVERFLOW
            || (e.kind() == Kind.UNREACHABLE && !hasAnswered)
            || failures >= policy.attempts()
            || holdsOffTooLong()) {
          throw e;
        }
        pause(policy.delayAfter(failures));
      }
    }
  }

  /** Like {@link #send}, with one attempt. */
  public <T> T sendOnce(Request request, Reader<T> reader) throws IOException {
    if (holdsOffTooLong()) {
      throw failure(Kind.TRANSIENT, request.uri(), "asked for no requests until " + notBefore);
    }
    // A socket read heeds an interrupt only on a virtual thread.
    FutureTask<T> exchange = new FutureTask<>(() -> exchange(request, reader));
    Thread.startVirtualThread(exchange);
    try {
      return exchange.get();
    } catch (InterruptedException e) {
      exchange.cancel(true);
      throw interrupted();
    } catch (ExecutionException e) {
      throw rethrown(e);
    }
  }

  /** A failure of this service, such as "Gaia (host)" + " refused the query: ...". */
  public ServiceException failure(Kind kind, URI uri, String what) {
    return new ServiceException(kind, name(uri) + " " + what);
  }

  /** The failure of work on another thread, which is thrown at once if it is unchecked. */
  public static IOException rethrown(ExecutionException e) {
    return switch (e.getCause()) {
      case IOException io -> io;
      case RuntimeException unchecked -> throw unchecked;
      case Error error -> throw error;
      case null, default -> throw new IllegalStateException(e);
    };
  }

  /** Sleeps, and turns an interrupt into an exception. */
  public static void pause(Duration time) throws InterruptedIOException {
    try {
      Thread.sleep(time);
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  private <T> T exchange(Request first, Reader<T> reader) throws IOException, InterruptedException {
    connections.acquire();
    try {
      Thread.sleep(Duration.between(Instant.now(), notBefore.get()));
      Request request = first;
      for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
        HttpURLConnection connection = connect(request);
        try {
          Response response = transmit(request, connection);
          Optional<URI> next =
              response.status() / 100 == 3 ? response.location() : Optional.empty();
          if (next.isEmpty() || !request.followsRedirects()) {
            T result = reader.read(response);
            response.release();
            return result;
          }
          response.release();
          request = request.redirected(response.status(), next.get());
        } catch (IOException e) {
          connection.disconnect();
          throw e instanceof ServiceException ? e : broken(request.uri(), e);
        }
      }
      throw failure(Kind.REFUSED, first.uri(), "redirects without end");
    } finally {
      connections.release();
    }
  }

  private HttpURLConnection connect(Request request) throws ServiceException {
    URI uri = request.uri();
    if (uri.getHost() == null
        || !("http".equals(uri.getScheme()) || "https".equals(uri.getScheme()))) {
      throw new ServiceException(Kind.REFUSED, service + ": '" + uri + "' is no HTTP address");
    }
    try {
      HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection();
      connection.setRequestMethod(request.method());
      connection.setInstanceFollowRedirects(false);
      connection.setConnectTimeout((int) policy.connectTimeout().toMillis());
      connection.setReadTimeout((int) policy.silence().toMillis());
      connection.setRequestProperty("User-Agent", "Subdwarf");
      connection.setRequestProperty("Accept", "*/*");
      request.headers().forEach(connection::setRequestProperty);
      if (request.body().length > 0) {
        connection.setDoOutput(true);
        connection.setFixedLengthStreamingMode(request.body().length);
      }
      connection.connect();
      return connection;
    } catch (IOException e) {
      String why = e instanceof UnknownHostException ? "its name does not resolve" : e.getMessage();
      throw new ServiceException(
          Kind.UNREACHABLE, 0, name(uri) + " cannot be reached (" + why + ")", e);
    }
  }

  private Response transmit(Request request, HttpURLConnection connection) throws IOException {
    if (request.body().length > 0) {
      try (OutputStream out = connection.getOutputStream()) {
        out.write(request.body());
      }
    }
    Response response = new Response(request.uri(), connection);
    hasAnswered = true;
    int status = response.status();
    if (status < 400) {
      return response;
    }
    if (BUSY.contains(status)) {
      response.header("Retry-After").ifPresent(this::holdOff);
    }
    String said = ErrorText.of(response.text(1 << 15));
    throw new ServiceException(
        BUSY.contains(status) ? Kind.TRANSIENT : Kind.REFUSED,
        status,
        name(request.uri())
            + " answered '"
            + request.uri().getPath().replaceFirst(".*/", "")
            + "' with HTTP "
            + status
            + ": "
            + said,
        null);
  }

  private void holdOff(String retryAfter) {
    Instant until;
    try {
      until =
          retryAfter.matches("\\d{1,9}")
              ? Instant.now().plusSeconds(Long.parseLong(retryAfter))
              : ZonedDateTime.parse(retryAfter, DateTimeFormatter.RFC_1123_DATE_TIME).toInstant();
    } catch (DateTimeParseException e) {
      return;
    }
    notBefore.accumulateAndGet(until, (a, b) -> a.isAfter(b) ? a : b);
  }

  private boolean holdsOffTooLong() {
    return Instant.now().plus(policy.longestDelay()).isBefore(notBefore.get());
  }

  private ServiceException broken(URI uri, IOException e) {
    String what =
        e instanceof SocketTimeoutException
            ? " sent nothing for " + policy.silence().toMillis() / 1000.0 + " s"
            : " sent a broken reply: " + ErrorText.line(String.valueOf(e.getMessage()));
    return new ServiceException(Kind.TRANSIENT, 0, name(uri) + what, e);
  }

  private String name(URI uri) {
    return service + " (" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort()) + ")";
  }

  private static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("Interrupted");
  }
}
