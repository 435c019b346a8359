package org.subdwarf.portal.star;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.catalogs.browse.StarList;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.vetting.Decision;
import org.subdwarf.catalogs.vetting.Remark;
import org.subdwarf.catalogs.vetting.Reviews;
import org.subdwarf.catalogs.vetting.Vetting;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Label;
import org.subdwarf.portal.ui.Notices;
import org.subdwarf.portal.ui.StarLinks;
import org.subdwarf.portal.ui.Ui;

/** A star's decisions and notes, and the controls that add to them. */
final class VettingCard extends Section {
  private final Vetting vetting;
  private final User user;
  private final StarRow star;
  private final Filter filter;
  private final Steps steps;
  private final TextField note = new TextField();
  private final Div title = Ui.box("row spread");
  private final Div history = Ui.box("stack history");

  VettingCard(Vetting vetting, User user, StarRow star, Run run, StarList list, Steps steps) {
    this.vetting = vetting;
    this.user = user;
    this.star = star;
    this.steps = steps;
    filter = list.filter();
    addClassNames("card", "vetting");

    note.setAriaLabel("Note");
    note.setPlaceholder("Note (press N)");
    note.setMaxLength(Vetting.MAX_NOTE_LENGTH);
    if (!user.equals(User.LOCAL)) {
      note.setHelperText(
          run.published()
              ? "Everyone sees decisions; signed-in users see notes."
              : "This run is private, and so is its vetting.");
    }
    // The Back button and a closing tab leave the field without a change event.
    note.setValueChangeMode(ValueChangeMode.EAGER);
    addDetachListener(event -> Notices.attempt(this::keepNote));
    Button undo = Keys.button("Undo", "u", this::undo);
    Button save =
        Ui.button(
            "Save note",
            () -> {
              keepNote();
              show(vetting.seenBy(user));
            });
    Div controls =
        Ui.stack(
            Keys.bind(note, "n"),
            Ui.box(
                "choices",
                decide("Accept", "a", Decision.ACCEPT),
                decide("Reject", "r", Decision.REJECT),
                decide("Unsure", "s", Decision.UNSURE)),
            Ui.text(
                "muted small",
                "Reject means any other kind of star, the horizontal branch too. Or reject it as:"),
            Ui.box(
                "choices minor",
                decide("White dwarf", "w", Decision.WHITE_DWARF),
                decide("O star", "o", Decision.O_STAR),
                decide("Bad image", "b", Decision.BAD_IMAGE)),
            Ui.box("choices minor", save, undo));
    add(title, Ui.orSignIn(user, "vet", controls), history);
    show(list.reviews());
  }

  /** Saves what has been typed, if anything. */
  private void keepNote() throws IOException {
    if (!note.getValue().isBlank()) {
      vetting.add(star, null, note.getValue(), user);
      note.clear();
    }
  }

  private Button decide(String label, String key, Decision decision) {
    Button button =
        Keys.button(
            label,
            key,
            () -> {
              // Two remarks, so that undoing a wrong key leaves the note.
              keepNote();
              vetting.add(star, decision, "", user);
              show(vetting.seenBy(user));
              boolean more = steps.step(true);
              announce(
                  star.text(Column.ID)
                      + ": "
                      + decision.words()
                      + "."
                      + (more ? "" : " That was the last star."));
            });
    button.addClassName(Label.vetting(decision.review()).tone().className());
    return button;
  }

  /** Goes back to the star whose remark was undone. */
  private void undo() throws IOException {
    if (!note.getValue().isBlank()) {
      announce("Save or clear the note first.");
      return;
    }
    Optional<Remark> undone = vetting.undo(user);
    announce(
        undone
            .map(r -> "Undone on " + r.starId() + ": " + words(r) + ".")
            .orElse("You have nothing to undo."));
    if (undone.isPresent() && !undone.get().starId().equals(star.text(Column.ID))) {
      StarLinks.go(StarLinks.star(undone.get().starId(), listOf(undone.get())));
    } else {
      show(vetting.seenBy(user));
    }
  }

  /** A private remark leads back to its own run, so that what replaces it is private too. */
  private Filter listOf(Remark remark) {
    String run = filter.get(Filter.RUN);
    if (run.equals(remark.runId())) {
      return filter;
    }
    if (remark.audience() == Remark.Audience.NOBODY) {
      return Filter.NONE.with(Filter.RUN, remark.runId());
    }
    return run.isEmpty() ? filter : Filter.NONE;
  }

  /** Replaces the last announcement, since vetting is quicker than notices fade. */
  private static void announce(String text) {
    UI page = UI.getCurrent();
    Notification last = ComponentUtil.getData(page, Notification.class);
    if (last != null) {
      last.close();
    }
    ComponentUtil.setData(page, Notification.class, Notices.info(text));
  }

  private void show(Reviews reviews) {
    String id = star.text(Column.ID);
    title.removeAll();
    title.add(new H2("Vetting"), Label.vetting(reviews.review(id)).badge());
    history.removeAll();
    history.setVisible(!reviews.history(id).isEmpty());
    for (Remark remark : reviews.history(id)) {
      boolean named = !List.of("", User.LOCAL.name()).contains(remark.author());
      String byline =
          Formats.time(remark.time())
              + (named ? " · " + remark.author() : "")
              + (remark.audience() == Remark.Audience.NOBODY ? " · private" : "")
              + (reviews.undone(remark) ? " · undone" : "");
      Div entry =
          new Div(
              Ui.text("strong", words(remark)),
              new Paragraph(remark.note()),
              Ui.text("muted small", byline));
      entry.setClassName("undone", reviews.undone(remark));
      history.add(entry);
    }
  }

  private static String words(Remark remark) {
    return remark.decision() == null ? "Note" : remark.decision().words();
  }
}
