package org.subdwarf.portal.runs;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.runs.Runs;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.ui.Background;
import org.subdwarf.portal.ui.Notices;

/**
 * Keeps a component up with the runs for as long as it is on a page. Runs of this process wake it;
 * those of other processes, and deletions, are found by looking again every few seconds.
 */
final class Live<T> {
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(3);
  private static final Duration SHORTEST_PAUSE = Duration.ofMillis(300);

  private final Semaphore news = new Semaphore(0);
  private final Callable<T> read;
  private final Consumer<T> show;
  private volatile boolean wanted = true;

  private Live(Callable<T> read, Consumer<T> show) {
    this.read = read;
    this.show = show;
  }

  /** Reads off the page's thread, and shows each value that differs from the last. */
  static <T> void follow(
      Component owner, Runs runs, User user, Callable<T> read, Consumer<T> show) {
    owner.addAttachListener(attach -> {
      UI page = attach.getUI();
      Live<T> live = new Live<>(read, show);
      owner.addDetachListener(detach -> {
        live.wanted = false;
        detach.unregisterListener();
      });
      Thread.ofVirtual().name("page-runs").start(() -> live.keepUp(page, runs, user));
    });
  }

  private void keepUp(UI page, Runs runs, User user) {
    Object shown = null;
    try (var unused = runs.listen(user, run -> news.release())) {
      while (wanted) {
        shown = refresh(page, shown);
        Thread.sleep(SHORTEST_PAUSE);
        if (news.tryAcquire(LONGEST_PAUSE.toMillis(), TimeUnit.MILLISECONDS)) {
          news.drainPermits();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns what the page now shows: a value, or the kind of failure that it was told of. */
  private Object refresh(UI page, @Nullable Object shown) {
    try {
      T value = read.call();
      if (!value.equals(shown)) {
        tell(page, () -> show.accept(value));
      }
      return value;
    } catch (Exception e) {
      if (!e.getClass().equals(shown)) {
        tell(page, () -> Notices.error("The runs cannot be read. " + Notices.explain(e)));
      }
      return e.getClass();
    }
  }

  private void tell(UI page, Runnable change) {
    if (!Background.update(page, change)) {
      wanted = false;
    }
  }
}
