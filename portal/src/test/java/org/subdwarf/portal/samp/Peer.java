package org.subdwarf.portal.samp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.astrogrid.samp.Message;
import org.astrogrid.samp.Response;
import org.astrogrid.samp.client.CallableClient;
import org.astrogrid.samp.client.HubConnection;
import org.astrogrid.samp.client.SampException;
import org.subdwarf.vo.samp.PrivateHub;

/** A JSAMP client that stands for a desktop program, and keeps what it is sent. */
final class Peer implements CallableClient {
  static final int PATIENCE_SECONDS = 120;

  final HubConnection hub;
  private final List<Message> inbox = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Response> response = new CompletableFuture<>();

  Peer(PrivateHub privateHub) throws IOException {
    hub = privateHub.register();
    hub.declareMetadata(Map.of("samp.name", "Viewer"));
    hub.setCallable(this);
    hub.declareSubscriptions(
        Map.of("table.*", Map.of(), "coord.*", Map.of(), "samp.msg.progress", Map.of()));
  }

  /** Waits until a portal has joined, and gives its id. */
  String portal() {
    Map<?, ?> found =
        await()
            .atMost(Duration.ofSeconds(PATIENCE_SECONDS))
            .until(
                () -> (Map<?, ?>) hub.getSubscribedClients("subdwarf.classify"),
                ids -> !ids.isEmpty());
    assertThat(found).hasSize(1);
    return found.keySet().iterator().next().toString();
  }

  Response call(String mtype, Map<String, ?> parameters) throws SampException {
    return hub.callAndWait(portal(), new Message(mtype, parameters), PATIENCE_SECONDS);
  }

  /** Waits for the next message of a type. */
  Message next(String mtype) {
    Message message =
        await()
            .atMost(Duration.ofSeconds(PATIENCE_SECONDS))
            .until(
                () -> inbox.stream().filter(m -> m.getMType().equals(mtype)).findFirst(),
                Optional::isPresent)
            .orElseThrow();
    inbox.remove(message);
    return message;
  }

  /** Waits for the reply to an asynchronous call. */
  Response response() {
    return response.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  @Override
  public void receiveNotification(String sender, Message message) {
    inbox.add(message);
  }

  @Override
  public void receiveCall(String sender, String id, Message message) throws SampException {
    inbox.add(message);
    hub.reply(id, Response.createSuccessResponse(Map.of()));
  }

  @Override
  public void receiveResponse(String responder, String tag, Response reply) {
    response.complete(reply);
  }
}
