package org.subdwarf.portal.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.InputException;

/** A part of a page that is filled in the background: first a wait, then the result or an error. */
public final class Slot extends Div {
  private @Nullable Thread worker;
  private boolean interrupts;
  private int turn;

  public Slot() {
    addClassNames("slot", "stack");

    addDetachListener(event -> abandon());
  }

  /** Has work that is no longer wanted interrupted, rather than just ignored. */
  public Slot interrupting() {
    interrupts = true;
    return this;
  }

  /** Shows the work's result, unless the slot has been given something newer meanwhile. */
  public <T> void load(String waiting, Callable<T> work, Function<T, Component> view) {
    show(Ui.text("loading", waiting));
    getElement().setAttribute("aria-busy", "true");
    int mine = turn;
    worker =
        Background.run(
            work,
            result -> {
              if (mine == turn) {
                worker = null;
                show(view.apply(result));
              }
            },
            failure -> {
              if (mine == turn) {
                worker = null;
                show(Ui.notice(Notices.explain(failure), Tone.BAD));
                if (!(failure instanceof InputException)) {
                  add(Ui.row(Ui.button("Try again", () -> load(waiting, work, view))));
                }
              }
            });
  }

  /** Shows this at once. */
  public void show(Component... content) {
    abandon();
    getElement().removeAttribute("aria-busy");
    removeAll();
    add(content);
  }

  private void abandon() {
    turn++;
    if (interrupts && worker != null) {
      worker.interrupt();
    }
    worker = null;
  }
}
