package org.subdwarf.portal.runs;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.confirmdialog.ConfirmDialog;
import com.vaadin.flow.component.html.Div;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunState;
import org.subdwarf.catalogs.runs.Runs;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.ui.Background;
import org.subdwarf.portal.ui.Notices;
import org.subdwarf.portal.ui.Ui;

/** What a user may do to a run now. */
final class RunActions extends Div {
  private interface Change {
    void apply(String id, User user) throws IOException;
  }

  private record Standing(boolean active, boolean resumable, boolean done, boolean published) {}

  private final Runs runs;
  private final User user;
  private @Nullable Standing shown;

  RunActions(Runs runs, User user) {
    this.runs = runs;
    this.user = user;
    addClassName("row");
  }

  void show(Run run) {
    Standing now =
        new Standing(
            run.state().active(), run.resumable(), run.state() == RunState.DONE, run.published());
    if (now.equals(shown)) {
      return;
    }
    shown = now;
    removeAll();
    if (run.plan().selection() != null && !now.active()) {
      add(Ui.linkButton("Edit as a new search", "search?like=" + run.id()));
    }
    if (!user.manages(run)) {
      return;
    }
    if (now.active()) {
      add(Ui.button("Cancel", () -> apply(run, runs::cancel)));
    }
    if (now.resumable()) {
      String verb = now.done() || run.state() == RunState.FAILED ? "Retry" : "Resume";
      add(Ui.primary(verb, () -> apply(run, runs::resume)));
    }
    if (now.published() && !now.active()) {
      add(Ui.button("Withdraw", () -> apply(run, runs::withdraw)));
    } else if (now.done()) {
      add(Ui.button("Publish", () -> confirmPublishing(run)));
    }
    Button delete = Ui.button("Delete", () -> confirmDeleting(run));
    delete.addThemeVariants(ButtonVariant.LUMO_ERROR);
    add(delete);
  }

  private void confirmPublishing(Run run) {
    ask(
            "Publish this run?",
            "Everyone who can reach this server will see its title and its stars, with their names,"
                + " results and stamps, in the portal and over TAP. You can withdraw it later.",
            "Publish the run",
            () -> apply(run, runs::publish))
        .open();
  }

  private void confirmDeleting(Run run) {
    UI page = UI.getCurrent();
    ConfirmDialog dialog =
        ask(
            "Delete this run?",
            "Its results and stamps are removed for good"
                + (run.published() ? ", from TAP too." : "."),
            "Delete the run",
            () -> apply(run, runs::delete, () -> page.navigate(RunsView.class)));
    dialog.setConfirmButtonTheme("error primary");
    dialog.open();
  }

  private static ConfirmDialog ask(
      String question, String consequence, String verb, Runnable action) {
    ConfirmDialog dialog = new ConfirmDialog(question, consequence, verb, event -> action.run());
    dialog.setCancelable(true);
    dialog.setCancelText("Not now");
    return dialog;
  }

  private void apply(Run run, Change change) {
    apply(run, change, () -> {});
  }

  private void apply(Run run, Change change, Runnable then) {
    setEnabled(false);
    Background.run(
        () -> {
          change.apply(run.id(), user);
          return run;
        },
        changed -> {
          setEnabled(true);
          then.run();
        },
        failure -> {
          setEnabled(true);
          Notices.error(Notices.explain(failure));
        });
  }
}
