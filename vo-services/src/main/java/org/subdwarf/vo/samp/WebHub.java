package org.subdwarf.vo.samp;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.astrogrid.samp.Message;
import org.astrogrid.samp.client.CallableClient;
import org.astrogrid.samp.client.SampException;
import org.astrogrid.samp.xmlrpc.SampXmlRpcClient;
import org.astrogrid.samp.xmlrpc.XmlRpcHubConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import uk.ac.starlink.table.StarTable;

/**
 * Registers by the Web Profile (SAMP 1.3, section 5) with a hub that only a browser tab can reach.
 * The tab fetches tables too, so no message can make this machine open a URL.
 */
public final class WebHub {
  private static final Logger LOG = LoggerFactory.getLogger(WebHub.class);
  private static final String PULL_SECONDS = "30";
  private static final int MAX_MESSAGES_AT_ONCE = 32;

  /** What the tab does on our behalf. */
  public interface Relay {
    /** Makes an XML-RPC call to the hub. Values are strings, lists and maps. */
    Object call(String method, List<?> parameters) throws IOException;

    /** Fetches a table from the hub's URL translator. */
    StarTable load(String translatedUrl) throws IOException;
  }

  private WebHub() {}

  /** Waits while the hub asks its user for permission. */
  public static SampClient register(Relay relay, String name) throws IOException {
    Connection connection = new Connection(relay, name);
    String translator = connection.getRegInfo().getString("samp.url-translator");
    SampClient client =
        new SampClient(
            connection, url -> relay.load(translator + org.subdwarf.vo.http.Request.encode(url)));
    connection.lost.thenRun(client::close);
    return client;
  }

  private record Calls(Relay relay) implements SampXmlRpcClient {
    @Override
    public Object callAndWait(String method, List parameters) throws IOException {
      return relay.call(method, parameters);
    }

    @Override
    public void callAndForget(String method, List parameters) throws IOException {
      relay.call(method, parameters);
    }
  }

  private static final class Connection extends XmlRpcHubConnection {
    private final CompletableFuture<Boolean> lost = new CompletableFuture<>();
    private final Semaphore inHand = new Semaphore(MAX_MESSAGES_AT_ONCE);

    Connection(Relay relay, String name) throws SampException {
      super(new Calls(relay), "samp.webhub.", List.of(Map.of("samp.name", name)));
    }

    @Override
    public Object getClientKey() {
      return getRegInfo().getPrivateKey();
    }

    @Override
    public void setCallable(CallableClient client) throws SampException {
      exec("allowReverseCallbacks", new Object[] {"1"});
      Thread.startVirtualThread(() -> pull(client));
    }

    @Override
    public void unregister() throws SampException {
      lost.complete(true);
      super.unregister();
    }

    private void pull(CallableClient client) {
      try {
        while (!lost.isDone()) {
          for (Object callback : (List<?>) exec("pullCallbacks", new Object[] {PULL_SECONDS})) {
            inHand.acquireUninterruptibly();
            Thread.startVirtualThread(() -> deliver((Map<?, ?>) callback, client));
          }
        }
      } catch (SampException | RuntimeException e) {
        LOG.debug("The tab or its hub has gone", e);
        lost.complete(true);
      }
    }

    private void deliver(Map<?, ?> callback, CallableClient client) {
      try {
        List<?> values = (List<?>) Objects.requireNonNull(callback.get("samp.params"));
        String method = String.valueOf(callback.get("samp.methodName"));
        String sender = (String) values.getFirst();
        Message message = Message.asMessage((Map<?, ?>) values.getLast());
        if (method.endsWith("receiveCall")) {
          client.receiveCall(sender, (String) values.get(1), message);
        } else if (method.endsWith("receiveNotification")) {
          client.receiveNotification(sender, message);
        }
      } catch (Exception e) {
        LOG.debug("A message could not be answered", e);
      } finally {
        inHand.release();
      }
    }
  }
}
