package org.subdwarf.portal;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.local.ArchiveFolder;
import org.subdwarf.catalogs.local.LocalArchive;
import org.subdwarf.catalogs.settings.Settings;

/** A small simulated sky that stands in for the remote services, and fails when it is told to. */
final class FlakyArchive implements AutoCloseable {
  enum Mood {
    WELL,
    DOWN,
    /** Frames are not found. */
    FRAMES_MISSING
  }

  private static final int STARS = 300;

  private final LocalArchive archive;
  private final Settings direct;
  private final String behind;
  private final HttpServer front;
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final AtomicInteger requests = new AtomicInteger();
  private final Set<String> framesAsked = ConcurrentHashMap.newKeySet();
  private volatile Mood mood = Mood.WELL;
  private volatile int framesAllowed = Integer.MAX_VALUE;

  FlakyArchive(Path folder) throws IOException {
    DemoSky.generate(folder, 7, STARS);
    archive = LocalArchive.serve(new ArchiveFolder(folder), Settings.defaults());
    direct = archive.pointAtItself(Settings.defaults());
    behind = direct.text("gaia.urls").replaceFirst("/tap$", "");
    front = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    front.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
    front.createContext("/", this::answer);
    front.start();
  }

  /** Writes settings in which every service is this one. */
  Path settings(Path file) throws IOException {
    Properties settings = new Properties();
    String address = "http://127.0.0.1:" + front.getAddress().getPort();
    direct.all().forEach((key, value) -> settings.setProperty(key, value.replace(behind, address)));
    try (OutputStream out = Files.newOutputStream(file)) {
      settings.store(out, null);
    }
    return file;
  }

  void become(Mood next) {
    mood = next;
    framesAllowed = Integer.MAX_VALUE;
  }

  /** Serves so many more frames, and leaves the rest unanswered until the mood is set again. */
  void stallAfter(int frames) {
    framesAsked.clear();
    framesAllowed = frames;
  }

  int requests() {
    return requests.get();
  }

  private void answer(HttpExchange exchange) throws IOException {
    requests.incrementAndGet();
    boolean isFrame = exchange.getRequestURI().getPath().startsWith("/files/");
    try (exchange) {
      boolean another = isFrame && framesAsked.add(exchange.getRequestURI().getPath());
      while (another && framesAsked.size() > framesAllowed) {
        Thread.sleep(50);
      }
      if (mood == Mood.DOWN || (isFrame && mood == Mood.FRAMES_MISSING)) {
        exchange.sendResponseHeaders(mood == Mood.DOWN ? 503 : 404, -1);
      } else {
        forward(exchange);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void forward(HttpExchange exchange) throws IOException, InterruptedException {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(behind + exchange.getRequestURI()))
            .method(
                exchange.getRequestMethod(),
                HttpRequest.BodyPublishers.ofByteArray(exchange.getRequestBody().readAllBytes()));
    Optional.ofNullable(exchange.getRequestHeaders().getFirst("Content-Type"))
        .ifPresent(type -> request.header("Content-Type", type));
    HttpResponse<byte[]> reply =
        client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    for (String name : List.of("Content-Type", "Location")) {
      reply
          .headers()
          .firstValue(name)
          .ifPresent(value -> exchange.getResponseHeaders().set(name, value));
    }
    exchange.sendResponseHeaders(
        reply.statusCode(), reply.body().length == 0 ? -1 : reply.body().length);
    exchange.getResponseBody().write(reply.body());
  }

  @Override
  public void close() {
    front.stop(0);
    client.shutdownNow();
    archive.close();
  }
}
