package org.subdwarf.portal.ui;

import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.component.notification.NotificationVariant;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.model.InputException;

/** Short messages at the foot of the window. */
public final class Notices {
  private static final Logger LOG = LoggerFactory.getLogger(Notices.class);

  /** Something that a user asked for. */
  public interface Action {
    void run() throws IOException;
  }

  private Notices() {}

  /** Runs the action, and tells the user why if it fails. */
  public static void attempt(Action action) {
    try {
      action.run();
    } catch (IOException | RuntimeException e) {
      error(explain(e));
    }
  }

  public static Notification info(String text) {
    return Notification.show(text, 4000, Notification.Position.BOTTOM_START);
  }

  public static void error(String text) {
    Notification.show(text, 10_000, Notification.Position.BOTTOM_START)
        .addThemeVariants(NotificationVariant.LUMO_ERROR);
  }

  /** What to tell the user of a failure. One that is our own fault is logged instead. */
  public static String explain(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if ((cause instanceof InputException || cause instanceof IOException)
          && cause.getMessage() != null) {
        return cause.getMessage();
      }
    }
    LOG.error("A page failed", failure);
    return "Subdwarf met an internal error. The server's log has the details.";
  }
}
