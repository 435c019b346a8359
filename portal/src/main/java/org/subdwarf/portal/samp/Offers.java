package org.subdwarf.portal.samp;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.model.InputException;
import org.subdwarf.portal.ui.Notices;

/** Large tables that came as a plain table.load message, and wait for their user's yes. */
@Component
public class Offers {
  private static final Logger LOG = LoggerFactory.getLogger(Offers.class);
  private static final Duration LIFETIME = Duration.ofMinutes(15);

  /** Classifies the table and sends it back. */
  interface Work {
    void run() throws IOException, InterruptedException;
  }

  /** A table that waits. */
  public static final class Offer {
    private final String description;
    private final Work work;

    private Offer(String description, Work work) {
      this.description = description;
      this.work = work;
    }

    public String description() {
      return description;
    }
  }

  private final int unaskedRows;
  private final Changes changes;
  private final Map<User, Offer> newest = new ConcurrentHashMap<>();

  Offers(Workspace workspace, Changes changes) {
    unaskedRows = workspace.settings().integer("samp.unasked-rows");
    this.changes = changes;
  }

  public int unaskedRows() {
    return unaskedRows;
  }

  /** Replaces the user's earlier offer, so that broadcasts cannot fill the memory. */
  void add(User user, String name, String sender, int rows, Work work) {
    Offer offer =
        new Offer(
            String.format(Locale.ROOT, "%s sent “%s”, with %,d rows.", sender, name, rows), work);
    newest.put(user, offer);
    java.lang.ref.WeakReference<Offer> later = new java.lang.ref.WeakReference<>(offer);
    CompletableFuture.delayedExecutor(LIFETIME.toSeconds(), TimeUnit.SECONDS)
        .execute(() -> Optional.ofNullable(later.get()).ifPresent(old -> dismiss(user, old)));
    changes.announce();
  }

  public Optional<Offer> waiting(User user) {
    return Optional.ofNullable(newest.get(user));
  }

  /** Starts the work, and reports its failure in words. */
  public void accept(User user, Offer offer, Consumer<String> onFailure) {
    if (!dismiss(user, offer)) {
      throw new InputException("That table is no longer waiting. Send it again.");
    }
    Thread.startVirtualThread(() -> {
      try {
        offer.work.run();
      } catch (IOException | InterruptedException | RuntimeException e) {
        LOG.debug("An accepted table failed", e);
        onFailure.accept(Notices.explain(e));
      }
    });
  }

  public boolean dismiss(User user, Offer offer) {
    boolean removed = newest.remove(user, offer);
    changes.announce();
    return removed;
  }
}
