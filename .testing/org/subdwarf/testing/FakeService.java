package org.subdwarf.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A loopback web server that answers from a script, and with 404 where it has none. */
public final class FakeService implements AutoCloseable {
  /** A request that arrived. Its query is decoded, and parts that it lacked are empty. */
  public record Seen(String method, String path, String query, String range, String body) {}

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, HttpHandler> scripts = new ConcurrentHashMap<>();
  private final List<Seen> requests = new CopyOnWriteArrayList<>();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final HttpServer server;

  public FakeService() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  /** The address of a loopback port on which nothing listens. */
  public static URI closedPort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return URI.create("http://127.0.0.1:" + socket.getLocalPort() + "/closed");
    }
  }

  public URI uri(String path) {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + path);
  }

  /** Answers a path, or a method and a path, with each reply in turn, and then with the last. */
  public FakeService on(String request, HttpHandler... replies) {
    AtomicInteger turn = new AtomicInteger();
    scripts.put(
        request,
        exchange -> replies[Math.min(turn.getAndIncrement(), replies.length - 1)].handle(exchange));
    return this;
  }

  public List<Seen> requests() {
    return List.copyOf(requests);
  }

  /** How often a method and a path were asked for. */
  public long count(String request) {
    return requests.stream()
        .filter(seen -> request.equals(seen.method() + " " + seen.path()))
        .count();
  }

  /** A reply, with its headers' names and values by turns. */
  public static HttpHandler reply(int status, String body, String... headers) {
    return reply(status, body.getBytes(StandardCharsets.UTF_8), headers);
  }

  public static HttpHandler reply(int status, byte[] body, String... headers) {
    return exchange -> send(exchange, status, body, body.length == 0 ? -1 : body.length, headers);
  }

  /** A reply whose connection ends before the declared length. */
  public static HttpHandler cutShort(String body, int declaredLength, String... headers) {
    return exchange ->
        send(exchange, 200, body.getBytes(StandardCharsets.UTF_8), declaredLength, headers);
  }

  /** A reply that stops after its first byte, counts the latch down and sends no more. */
  public HttpHandler stall(CountDownLatch stalled) {
    return exchange -> {
      cutShort("0", 10).handle(exchange);
      stalled.countDown();
      try {
        closed.await();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    };
  }

  private static void send(
      HttpExchange exchange, int status, byte[] body, int length, String... headers)
      throws IOException {
    for (int i = 0; i < headers.length; i += 2) {
      exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
    }
    exchange.sendResponseHeaders(status, length);
    if (length > 0) {
      exchange.getResponseBody().write(body);
      exchange.getResponseBody().flush();
    }
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      Seen seen =
          new Seen(
              exchange.getRequestMethod(),
              exchange.getRequestURI().getPath(),
              Objects.toString(exchange.getRequestURI().getQuery(), ""),
              Objects.toString(exchange.getRequestHeaders().getFirst("Range"), ""),
              new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
      requests.add(seen);
      HttpHandler anyMethod = scripts.getOrDefault(seen.path(), reply(404, "Not found"));
      scripts.getOrDefault(seen.method() + " " + seen.path(), anyMethod).handle(exchange);
    }
  }

  @Override
  public void close() {
    closed.countDown();
    server.stop(0);
    threads.shutdownNow();
  }
}
