package org.subdwarf.portal.samp;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.server.context.WebServerInitializedEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.server.Address;
import org.subdwarf.vo.samp.LocalHub;
import org.subdwarf.vo.samp.SampClient;

/**
 * The way to the programs on a user's desktop: this machine's hub if the portal is that user's own,
 * and otherwise the hub that their browser can reach.
 */
@Component
public class Desktop {
  /** How a page is joined to a hub. */
  public enum Route {
    NONE,
    LOCAL,
    BROWSER
  }

  private final Workspace workspace;
  private final Access access;
  private final Address address;
  private final ListClassifier classifier;
  private final Links links;
  private final Offers offers;
  private final Changes changes;
  private @Nullable LocalHub hub;
  private volatile @Nullable Session local;

  Desktop(
      Workspace workspace,
      Access access,
      Address address,
      ListClassifier classifier,
      Links links,
      Offers offers,
      Changes changes) {
    this.workspace = workspace;
    this.access = access;
    this.address = address;
    this.classifier = classifier;
    this.links = links;
    this.offers = offers;
    this.changes = changes;
  }

  /** A hosted server keeps away from its machine's hub, whose user may be anybody. */
  @EventListener
  void start(WebServerInitializedEvent event) throws IOException, java.net.URISyntaxException {
    if (access.publicUrl().isEmpty()) {
      int port = event.getWebServer().getPort();
      URI server = new URI("http", null, address.listen().getHostAddress(), port, "/", null, null);
      hub =
          new LocalHub(client -> {
            local = open(client, User.LOCAL, server);
            changes.announce();
          });
    }
  }

  @EventListener(ContextClosedEvent.class)
  void stop() {
    if (hub != null) {
      hub.close();
    }
  }

  /** Call it under the page's lock. */
  public Route route(UI ui) {
    if (localSession().isPresent()) {
      return Route.LOCAL;
    }
    WebBridge bridge = ComponentUtil.getData(ui, WebBridge.class);
    return bridge != null && bridge.isJoined() ? Route.BROWSER : Route.NONE;
  }

  /** Joins a hub unless the page has one. A failure's message says what the user can do. */
  public CompletableFuture<?> join(UI ui) {
    return session(ui).whenComplete((session, failure) -> changes.announce());
  }

  /** Call it under the page's lock. */
  CompletableFuture<Session> session(UI ui) {
    return localSession()
        .map(CompletableFuture::completedFuture)
        .orElseGet(() -> throughBrowser(ui));
  }

  Links links() {
    return links;
  }

  private Optional<Session> localSession() {
    return Optional.ofNullable(local).filter(session -> session.client().isOpen());
  }

  private CompletableFuture<Session> throughBrowser(UI ui) {
    WebBridge bridge = ComponentUtil.getData(ui, WebBridge.class);
    if (bridge == null) {
      bridge = new WebBridge(ui, links, workspace.settings());
      ComponentUtil.setData(ui, WebBridge.class, bridge);
    }
    User user = access.user();
    return bridge.join(
        (client, pageBase) -> open(client, user, access.publicUrl().orElse(pageBase)));
  }

  private Session open(SampClient client, User user, URI server) throws IOException {
    Session session = new Session(client, server);
    session.declare(
        new ClassifyHandlers(client, user, server, classifier, links, offers),
        workspace.archive().simulated() ? "a simulated sky" : "SDSS images");
    client.onEnd(changes::announce);
    return session;
  }
}
