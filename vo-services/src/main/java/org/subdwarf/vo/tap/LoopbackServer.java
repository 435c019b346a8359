package org.subdwarf.vo.tap;

import jakarta.servlet.http.HttpServlet;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.jetty.ee11.servlet.ResourceServlet;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.ee11.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.dali.DaliServlet;
import org.subdwarf.vo.dali.Parameters;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.table.TableLimits;
import org.subdwarf.vo.uws.JobLimits;

/**
 * A small server on a free loopback port, for this process's own use. Its addresses start with a
 * random step, so that other users of the machine and web pages cannot find them.
 */
public final class LoopbackServer implements Closeable {
  public static final TapLimits LIMITS =
      new TapLimits(
          10_000_000,
          256 << 20,
          TableLimits.DEFAULT,
          new JobLimits(8, 100_000, 64L << 30, Duration.ofHours(1), Duration.ofDays(1)));

  private final Server server;
  private final URI url;
  private @Nullable Path jobFolder;

  /** Serves the servlets, by their mappings. */
  public LoopbackServer(Map<String, HttpServlet> servlets) throws IOException {
    this(servlets, null);
  }

  private LoopbackServer(Map<String, HttpServlet> servlets, @Nullable Path files)
      throws IOException {
    var context = new ServletContextHandler("/" + UUID.randomUUID());
    context.setMaxFormContentSize(Parameters.MAX_TEXT_BYTES);
    servlets.forEach((mapping, servlet) -> {
      var holder = new ServletHolder(servlet);
      holder.setInitOrder(1);
      holder.getRegistration().setMultipartConfig(DaliServlet.multipart(LIMITS.requestBytes()));
      context.addServlet(holder, mapping);
    });
    if (files != null) {
      context
          .addServlet(ResourceServlet.class, "/files/*")
          .setInitParameters(
              Map.of(
                  "baseResource",
                  files.toRealPath().toUri().toString(),
                  "pathInfoOnly",
                  "true",
                  "dirAllowed",
                  "false",
                  "etags",
                  "true"));
      // The folder is the user's own, so its links may lead anywhere.
      context.addAliasCheck((path, resource) -> true);
    }
    var threads = new QueuedThreadPool(64, 2);
    threads.setDaemon(true);
    server = new Server(threads, new ScheduledExecutorScheduler("loopback-scheduler", true), null);
    var connector = new ServerConnector(server, 0, 1);
    connector.setHost("127.0.0.1");
    server.addConnector(connector);
    server.setHandler(context);
    try {
      server.start();
    } catch (Exception e) {
      throw new IOException(
          "Cannot start a server on the loopback interface: " + e.getMessage(), e);
    }
    url =
        URI.create("http://127.0.0.1:" + connector.getLocalPort() + context.getContextPath() + "/");
  }

  /**
   * Serves a database at {@code tap}, and a folder, if given, at {@code files/}, with byte ranges.
   * The caller closes the database.
   */
  public static LoopbackServer start(Supplier<Database> database, @Nullable Path files)
      throws IOException {
    Path jobs = Files.createTempDirectory("tap-jobs");
    var tap =
        new TapServlet(new TapService(database, LIMITS, List.of(), column -> false), jobs, null);
    var server = new LoopbackServer(Map.of("/tap/*", tap), files);
    server.jobFolder = jobs;
    return server;
  }

  /** Ends with a slash. Resolve {@code tap} or {@code files/} against it. */
  public URI url() {
    return url;
  }

  @Override
  public void close() throws IOException {
    try {
      server.stop();
    } catch (Exception e) {
      throw new IOException("Cannot stop the server at " + url, e);
    }
    if (jobFolder != null) {
      PathUtils.deleteDirectory(jobFolder);
    }
  }
}
