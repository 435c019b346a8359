package org.subdwarf.portal.home;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.textfield.TextField;
import java.io.IOException;
import java.util.List;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.catalogue.StarFinder.Finding;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.tables.StarQuery;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.portal.runs.RunWords;
import org.subdwarf.portal.ui.Slot;
import org.subdwarf.portal.ui.StarLinks;
import org.subdwarf.portal.ui.Ui;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;

/** One box that leads to a star's page, or says why it has none and offers to classify it. */
final class LookUp extends Div {
  private final Workspace workspace;
  private final User user;
  private final TextField box = new TextField();
  private final Slot answer = new Slot();

  LookUp(Workspace workspace, User user) {
    this.workspace = workspace;
    this.user = user;
    box.setAriaLabel("Star");
    box.setPlaceholder("A name, a Gaia DR3 id, or RA and Dec");
    box.setAutofocus(true);
    box.setClearButtonVisible(true);
    box.addClassName("grow");
    // A key-up comes after the field has sent its value.
    box.addKeyUpListener(Key.ENTER, event -> ask());
    answer.getElement().setAttribute("aria-live", "polite");
    addClassName("stack");
    add(Ui.box("row ask", box, Ui.primary("Look up", this::ask)), answer);
  }

  private void ask() {
    String text = box.getValue().strip();
    answer.load(
        "Looking it up…", () -> find(StarQuery.parse(text)), finding -> describe(text, finding));
  }

  /** Visitors who have not signed in cause no request to the archives. */
  private Finding find(Target star) throws IOException {
    if (user.mayWrite()) {
      return workspace.finder().find(star, null, user);
    }
    return workspace
        .finder()
        .inRuns(star, user)
        .<Finding>map(Finding.Classified::new)
        .orElse(
            new Finding.Missing(
                star,
                "No published run has it under that name, id or position. Looking in the archives needs a sign-in."));
  }

  private Component describe(String text, Finding finding) {
    Div actions = Ui.row();
    Component classify =
        Ui.orSignIn(user, "classify it", Ui.primary("Classify it now", () -> classify(text)));
    switch (finding) {
      case Finding.Classified(StarRow row) -> {
        if (row.status() != Status.NOT_CLEAN && row.status() != Status.UNAVAILABLE) {
          StarLinks.go(RunWords.href(row));
          return new Div();
        }
        actions.add(classify, Ui.linkButton("Open its page", RunWords.href(row)));
      }
      case Finding.Missing missing -> {
        Failure failure = missing.target().failure();
        if (failure == null) {
          actions.add(classify);
        } else if (failure.status() == Status.UNAVAILABLE) {
          actions.add(Ui.button("Try again", this::ask));
        }
      }
    }
    Section card = Ui.card(text, new Paragraph(finding.explanation()));
    card.addClassName("breaks");
    if (actions.getComponentCount() > 0) {
      card.add(actions);
    }
    return card;
  }

  private void classify(String text) {
    answer.load(
        "Starting…",
        () -> workspace.runs().classify(list(text), text, user),
        run -> {
          UI.getCurrent().navigate(RunWords.href(run));
          return new Div();
        });
  }

  private static UserTable list(String text) {
    RowListStarTable table =
        new RowListStarTable(
            new ColumnInfo[] {new ColumnInfo("star", String.class, "The star as it was typed")});
    table.addRow(new Object[] {text});
    return new UserTable(table, List.of(StarQuery.parse(text)));
  }
}
