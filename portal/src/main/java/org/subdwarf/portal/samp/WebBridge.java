package org.subdwarf.portal.samp;

import com.vaadin.flow.component.UI;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.samp.SampClient;
import org.subdwarf.vo.samp.WebHub;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableLimits;
import tools.jackson.databind.json.JsonMapper;
import uk.ac.starlink.table.StarTable;

/** Has a browser tab carry SAMP calls and tables between the portal and the hub on its machine. */
final class WebBridge implements WebHub.Relay {
  /** Long enough for a person to answer the hub's question, or for a large table to arrive. */
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private static final JsonMapper JSON = new JsonMapper();
  private static final String SCRIPT =
      "return import(new URL('assets/samp.js', document.baseURI).href).then(samp => samp[$0]($1, $2))";

  /** Makes a session of a new registration. */
  interface Opener {
    Session open(SampClient client, URI pageBase) throws IOException;
  }

  private final UI ui;
  private final Links links;
  private final String hubUrl;
  private final TableLimits uploadLimits;
  private final Set<CompletableFuture<String>> waiting = ConcurrentHashMap.newKeySet();
  private @Nullable CompletableFuture<Session> session;

  WebBridge(UI ui, Links links, Settings settings) {
    this.ui = ui;
    this.links = links;
    hubUrl = settings.text("samp.web-hub");
    uploadLimits =
        new TableLimits(
            (long) settings.integer("server.max-request-mb") << 20,
            TableLimits.DEFAULT.maxRows(),
            TableLimits.DEFAULT.maxColumns());
    ui.addDetachListener(detach -> waiting.forEach(WebBridge::abandon));
  }

  boolean isJoined() {
    return session != null
        && session.state() == Future.State.SUCCESS
        && session.resultNow().client().isOpen();
  }

  CompletableFuture<Session> join(Opener opener) {
    if (session == null || (session.isDone() && !isJoined())) {
      session = CompletableFuture.supplyAsync(() -> register(opener), Thread::startVirtualThread);
    }
    return session;
  }

  private Session register(Opener opener) {
    try {
      URI pageBase = URI.create(String.valueOf(inTab("findHub", hubUrl, "")));
      return opener.open(WebHub.register(this, Session.NAME), pageBase);
    } catch (org.astrogrid.samp.client.SampException e) {
      throw new InputException(
          "The SAMP hub refused this page. Try again, and answer Yes when it asks.", e);
    } catch (IOException e) {
      throw new InputException(
          "No SAMP hub answers on your computer. Start TOPCAT, and let the browser reach your local"
              + " network if it asks.",
          e);
    }
  }

  @Override
  public Object call(String method, List<?> parameters) throws IOException {
    return inTab("call", hubUrl, JSON.writeValueAsString(List.of(method, parameters)));
  }

  @Override
  public StarTable load(String translatedUrl) throws IOException {
    CompletableFuture<StarTable> table = new CompletableFuture<>();
    AtomicBoolean used = new AtomicBoolean();
    String path =
        links.add((name, request, response) -> {
          if (used.getAndSet(true)) {
            throw new InputException("This link has been used.");
          }
          try {
            table.complete(TableFiles.read(request.getInputStream(), uploadLimits));
          } catch (IOException e) {
            table.completeExceptionally(e);
          }
        });
    try {
      inTab("forward", translatedUrl, path);
      return await(table);
    } finally {
      links.remove(path);
    }
  }

  /** Runs a function of samp.js, and waits. Never call it under the page's lock. */
  private Object inTab(String function, String first, String second) throws IOException {
    CompletableFuture<String> reply = new CompletableFuture<>();
    waiting.add(reply);
    try {
      Runnable run =
          () ->
              ui.getPage()
                  .executeJs(SCRIPT, function, first, second)
                  .then(
                      String.class,
                      reply::complete,
                      error ->
                          reply.completeExceptionally(
                              new IOException(
                                  String.valueOf(error).replaceFirst("^\\w*Error: ", ""))));
      if (!Changes.access(ui, run)) {
        abandon(reply);
      }
      return JSON.readValue(await(reply), Object.class);
    } finally {
      waiting.remove(reply);
    }
  }

  private static void abandon(CompletableFuture<String> reply) {
    reply.completeExceptionally(new IOException("The portal's browser tab was closed."));
  }

  private static <T> T await(CompletableFuture<T> future) throws IOException {
    try {
      return future.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      throw new IOException(Objects.requireNonNull(e.getCause()).getMessage(), e);
    } catch (TimeoutException e) {
      throw new IOException("The portal's browser tab does not answer.", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The run was cancelled.");
    }
  }
}
