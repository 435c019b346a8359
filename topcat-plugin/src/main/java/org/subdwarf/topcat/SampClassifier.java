package org.subdwarf.topcat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.astrogrid.samp.Message;
import org.astrogrid.samp.Response;
import org.astrogrid.samp.client.CallableClient;
import org.astrogrid.samp.client.DefaultClientProfile;
import org.astrogrid.samp.client.HubConnection;
import org.astrogrid.samp.client.SampException;

/** Asks a classifier on the SAMP hub, as a client of its own that lasts for one request. */
final class SampClassifier implements AutoCloseable, CallableClient {
  private static final String CLASSIFY = "subdwarf.classify";
  private static final int CHECK_EVERY_SECONDS = 3;
  private static final int CANCEL_TRIES = 5;
  private static final int PING_SECONDS = 30;

  private final HubConnection hub;
  private final Progress progress;
  private final CompletableFuture<Response> reply = new CompletableFuture<>();

  private SampClassifier(HubConnection hub, Progress progress) {
    this.hub = hub;
    this.progress = progress;
  }

  /** Empty if there is no hub, or no classifier on it. An interrupt cancels the run. */
  static Optional<Answer> classify(Request request, Progress progress)
      throws IOException, InterruptedException {
    if (!DefaultClientProfile.getProfile().isHubRunning()) {
      return Optional.empty();
    }
    try (SampClassifier client =
        new SampClassifier(DefaultClientProfile.getProfile().register(), progress)) {
      return client.ask(request);
    }
  }

  private Optional<Answer> ask(Request request) throws IOException, InterruptedException {
    hub.declareMetadata(Collections.singletonMap("samp.name", "Subdwarf plugin"));
    hub.setCallable(this);
    hub.declareSubscriptions(Collections.singletonMap("samp.msg.progress", Collections.emptyMap()));
    // A hub still lists a client that was killed.
    Map<?, ?> subscribers = hub.getSubscribedClients(CLASSIFY);
    String found =
        subscribers.keySet().stream()
            .map(String::valueOf)
            .filter(this::answers)
            .findFirst()
            .orElse(null);
    if (found == null) {
      return Optional.empty();
    }
    // A file that only this account can read: JSAMP's web server would be open to the network.
    Path file = Files.createTempFile("subdwarf", ".vot");
    try {
      Files.write(file, request.toVoTable());
      Message message =
          new Message(CLASSIFY)
              .addParam("url", file.toUri().toASCIIString())
              .addParam("name", request.name.replaceAll("[^ -~]", "?"))
              .addParam("stamps", "1");
      Response response = await(found, hub.call(found, CLASSIFY, message));
      if (response.getResult() == null || Response.ERROR_STATUS.equals(response.getStatus())) {
        throw new IOException(response.getErrInfo().getErrortxt());
      }
      try (InputStream in = Web.open("" + response.getResult().get("url")).getInputStream()) {
        return Optional.of(new Answer(request, in));
      }
    } finally {
      Files.delete(file);
    }
  }

  private Response await(String classifier, String id) throws IOException, InterruptedException {
    while (true) {
      try {
        return reply.get(CHECK_EVERY_SECONDS, TimeUnit.SECONDS);
      } catch (TimeoutException | ExecutionException e) {
        if (!answers(classifier) && !reply.isDone()) {
          throw new IOException("The classifier, or the SAMP hub, has gone.", e);
        }
      } catch (InterruptedException e) {
        cancel(classifier, id);
        throw e;
      }
    }
  }

  /** A cancellation can overtake its call, and is then refused. */
  private void cancel(String classifier, String id) throws IOException, InterruptedException {
    Message cancel = new Message("subdwarf.cancel").addParam("msgid", id);
    for (int tries = 0; tries < CANCEL_TRIES && !reply.isDone(); tries++) {
      if (hub.callAndWait(classifier, cancel, PING_SECONDS).isOK()) {
        return;
      }
      TimeUnit.SECONDS.sleep(1);
    }
  }

  private boolean answers(String client) {
    try {
      return hub.callAndWait(client, new Message("samp.app.ping"), PING_SECONDS).isOK();
    } catch (SampException e) {
      return false;
    }
  }

  @Override
  public void receiveNotification(String sender, Message message) {
    String percent = "" + message.getParam("percent");
    progress.report(
        "" + message.getParam("txt"), percent.matches("\\d{1,3}") ? Integer.parseInt(percent) : -1);
  }

  @Override
  public void receiveCall(String sender, String id, Message message) throws SampException {
    receiveNotification(sender, message);
    hub.reply(id, Response.createSuccessResponse(Collections.emptyMap()));
  }

  @Override
  public void receiveResponse(String responder, String tag, Response response) {
    reply.complete(response);
  }

  @Override
  public void close() {
    try {
      hub.unregister();
    } catch (SampException e) {
      java.util.logging.Logger.getLogger("org.subdwarf.topcat").fine("The hub has gone: " + e);
    }
  }
}
