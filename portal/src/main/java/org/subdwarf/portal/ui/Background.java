package org.subdwarf.portal.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.UIDetachedException;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** Does slow work on a thread of its own, so that the page keeps answering. */
public final class Background {
  private Background() {}

  /**
   * Starts the work, and hands its result or its failure to the page in hand, if that is still
   * open.
   *
   * @return the thread, which may be interrupted
   */
  public static <T> Thread run(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    UI page = UI.getCurrent();
    return Thread.ofPlatform()
        .name("page-work")
        .daemon()
        .start(() -> {
          try {
            T result = work.call();
            update(page, () -> done.accept(result));
          } catch (Exception | OutOfMemoryError e) {
            update(page, () -> failed.accept(e));
          }
        });
  }

  /** Changes a page from any thread. Returns false if the page has been closed. */
  public static boolean update(UI page, Runnable change) {
    try {
      page.access(change::run);
      return true;
    } catch (UIDetachedException e) {
      return false;
    }
  }
}
