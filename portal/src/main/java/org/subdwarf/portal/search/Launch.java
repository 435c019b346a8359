package org.subdwarf.portal.search;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.textfield.TextField;
import java.io.IOException;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.runs.RunWords;
import org.subdwarf.portal.ui.Background;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Notices;
import org.subdwarf.portal.ui.Slot;
import org.subdwarf.portal.ui.Ui;

/** The card that names a run, shows its cost and starts it. */
final class Launch extends Section {
  /** Starts a run under a title. */
  interface Start {
    Run under(String title) throws IOException;
  }

  private static final int LONGEST_TITLE = 200;

  private final Slot estimate = new Slot().interrupting();
  private final TextField title = new TextField("Title");
  private final Button go;
  private @Nullable Start start;

  /**
   * @param verb completes "Sign in to …", and labels the button
   * @param visibility who will see the results
   */
  Launch(User user, String verb, String visibility) {
    addClassNames("card", "estimate");
    estimate.getElement().setAttribute("aria-live", "polite");
    title.setMaxLength(LONGEST_TITLE);
    go = Ui.primary(Formats.words(verb), this::begin);
    add(new H2("Run"));
    if (user.mayWrite()) {
      add(title);
    }
    add(Ui.orSignIn(user, verb, go), Ui.text("muted small", visibility), estimate);
  }

  Slot estimate() {
    return estimate;
  }

  /** Lets the user start. The title is used unless they give another. */
  void offer(String usualTitle, Start action) {
    start = action;
    title.setPlaceholder(StringUtils.abbreviate(usualTitle, LONGEST_TITLE));
    go.setEnabled(true);
  }

  /** Holds the user back, with this in place of the estimate. */
  void withhold(Component reason) {
    start = null;
    go.setEnabled(false);
    estimate.show(reason);
  }

  private void begin() {
    Start action = Objects.requireNonNull(start);
    String name = title.getValue().isBlank() ? title.getPlaceholder() : title.getValue().strip();
    setEnabled(false);
    Background.run(
        () -> action.under(StringUtils.abbreviate(name, LONGEST_TITLE)),
        run -> getUI().ifPresent(page -> page.navigate(RunWords.href(run))),
        failure -> {
          setEnabled(true);
          Notices.error(Notices.explain(failure));
        });
  }
}
