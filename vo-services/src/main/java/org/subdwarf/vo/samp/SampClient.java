package org.subdwarf.vo.samp;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.astrogrid.samp.ErrInfo;
import org.astrogrid.samp.Message;
import org.astrogrid.samp.Response;
import org.astrogrid.samp.client.CallableClient;
import org.astrogrid.samp.client.HubConnection;
import org.astrogrid.samp.client.SampException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import uk.ac.starlink.table.StarTable;

/**
 * One registration with a hub, by either profile. Its methods wait for the hub, and each incoming
 * message has a thread of its own.
 */
public final class SampClient implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(SampClient.class);
  private static final Duration LEAVING_TIME = Duration.ofSeconds(2);

  /** Answers one type of message. The message of any exception goes back as a SAMP error. */
  public interface Handler {
    Map<String, String> handle(Incoming incoming) throws IOException, InterruptedException;
  }

  /** Reads the table that a message names, in the way that is safe for the hub's profile. */
  public interface Loader {
    StarTable load(String url) throws IOException;
  }

  private final HubConnection hub;
  private final Loader loader;
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

  SampClient(HubConnection hub, Loader loader) {
    this.hub = hub;
    this.loader = loader;
  }

  /** Says who this client is, and starts to take messages. */
  public void declare(Map<String, String> metadata, Map<String, Handler> handlers)
      throws IOException {
    Map<String, Handler> all = new HashMap<>(handlers);
    all.put(MTypes.PING, incoming -> Map.of());
    all.put("samp.hub.event.shutdown", incoming -> end(incoming, false));
    all.put("samp.hub.disconnect", incoming -> end(incoming, true));
    hub.declareMetadata(metadata);
    hub.setCallable(new Dispatcher(all));
    hub.declareSubscriptions(
        all.keySet().stream().collect(Collectors.toMap(mtype -> mtype, mtype -> Map.of())));
  }

  public StarTable load(String url) throws IOException {
    return loader.load(url);
  }

  /** The ids of the other clients that take a type of message. */
  public Set<String> subscribers(String mtype) throws IOException {
    Map<?, ?> clients = hub.getSubscribedClients(mtype);
    return clients.keySet().stream().map(String::valueOf).collect(Collectors.toSet());
  }

  /** What a client calls itself. */
  public String nameOf(String client) throws IOException {
    return Objects.requireNonNullElse(hub.getMetadata(client).getName(), client);
  }

  /** Sends a notification. False if the client has gone, or does not take it. */
  public boolean tell(String client, String mtype, Map<String, ?> parameters) {
    try {
      hub.notify(client, new Message(mtype, parameters));
      return true;
    } catch (SampException e) {
      LOG.debug("{} did not reach {}", mtype, client, e);
      return false;
    }
  }

  /** Runs once this registration is over, for whatever reason. */
  public void onEnd(Runnable action) {
    ended.thenRun(action);
  }

  public boolean isOpen() {
    return !ended.isDone();
  }

  /** Whether the hub's user has sent this client away. */
  boolean wasExpelled() {
    return ended.getNow(false);
  }

  /** Closes this client if its hub has gone, or has forgotten it. */
  void check() {
    try {
      hub.getRegisteredClients();
    } catch (SampException e) {
      close();
    }
  }

  @Override
  public void close() {
    leave(false);
  }

  private Map<String, String> end(Incoming incoming, boolean expelled) {
    if (incoming.sender().equals(hub.getRegInfo().getHubId())) {
      leave(expelled);
    }
    return Map.of();
  }

  private void leave(boolean expelled) {
    if (!ended.complete(expelled)) {
      return;
    }
    // JSAMP sets no time-out, and a hub that hangs must not hold up a shutdown.
    try {
      Thread.startVirtualThread(this::unregister).join(LEAVING_TIME);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void unregister() {
    try {
      hub.unregister();
    } catch (SampException e) {
      LOG.debug("The hub had already gone", e);
    }
  }

  private final class Dispatcher implements CallableClient {
    private final Map<String, Handler> handlers;

    Dispatcher(Map<String, Handler> handlers) {
      this.handlers = handlers;
    }

    @Override
    public void receiveNotification(String sender, Message message) {
      answer(new Incoming(sender, null, message));
    }

    @Override
    public void receiveCall(String sender, String id, Message message) throws SampException {
      Response response = answer(new Incoming(sender, id, message));
      hub.reply(id, response);
    }

    @Override
    public void receiveResponse(String responder, String tag, Response response) {}

    private Response answer(Incoming incoming) {
      try {
        Handler handler = handlers.get(incoming.message().getMType());
        if (handler == null) {
          throw new IOException("This client does not take " + incoming.message().getMType() + ".");
        }
        return Response.createSuccessResponse(handler.handle(incoming));
      } catch (IOException | InterruptedException | RuntimeException e) {
        LOG.debug("{} failed", incoming.message().getMType(), e);
        return Response.createErrorResponse(
            new ErrInfo(ascii(Objects.requireNonNullElse(e.getMessage(), e.toString()))));
      }
    }
  }

  /** Text in the characters that SAMP allows (SAMP 1.3, section 3.3). */
  public static String ascii(String text) {
    return text.replaceAll("[^\\x20-\\x7E\\n]", "?");
  }
}
