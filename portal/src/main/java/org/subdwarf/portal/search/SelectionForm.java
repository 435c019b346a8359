package org.subdwarf.portal.search;

import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import java.util.Objects;
import java.util.stream.Stream;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.archive.HrCuts;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.forecast.Forecast;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.model.InputException;
import org.subdwarf.portal.ui.AdqlEditor;
import org.subdwarf.portal.ui.Notices;
import org.subdwarf.portal.ui.Tone;
import org.subdwarf.portal.ui.Ui;

/** A search of the archives, by cuts in the HR diagram or by the user's own ADQL. */
final class SelectionForm extends Div {
  private static final String FIRST_QUERY =
      """
      SELECT source_id, ra, dec
      FROM gaiadr3.gaia_source
      WHERE bp_rp < 0
        AND parallax_over_error > 10
        AND phot_g_mean_mag BETWEEN 14 AND 17\
      """;

  private final Workspace workspace;
  private final User user;
  private final CutFields cuts = new CutFields(this::update);
  private final Checkbox inCuts = new Checkbox("Stars within the cuts", true);
  private final Checkbox culpan = new Checkbox("Candidates of Culpan et al. 2022", true);
  private final AdqlEditor adql = new AdqlEditor("ADQL for the Gaia archive");
  private final RegionFields region;
  private final Launch launch;
  private final Section diagramCard;
  private final Section adqlCard;
  private final Section setsCard = Ui.card("Stars", new Div(new Div(inCuts), new Div(culpan)));
  private final Div queries = Ui.stack();
  private boolean ownQuery;

  SelectionForm(Workspace workspace, User user) {
    this.workspace = workspace;
    this.user = user;
    region = new RegionFields(workspace.archive(), user, this::update);
    launch = new Launch(user, "start the search", "A search is published when it is done.");
    adql.setValue(FIRST_QUERY);
    Stream.<HasValue<?, ?>>of(adql, inCuts, culpan)
        .forEach(field -> field.addValueChangeListener(event -> update()));
    diagramCard =
        Ui.card(
            "HR diagram",
            Ui.muted(
                "The shaded region is selected: inside the box and below the dashed curve. Drag a"
                    + " handle, or type a value. Grey points are the stars of published runs."),
            cuts);
    adqlCard =
        Ui.card(
            "Your query",
            Ui.muted(
                "It is sent to the Gaia archive, and must return source_id, or ra and dec. The rest is filled in."),
            adql);
    addClassName("beside");
    add(
        Ui.stack(diagramCard, adqlCard, Ui.card("What the archive will be asked", queries)),
        Ui.stack(setsCard, Ui.card("Sky region", region), launch));
  }

  void useOwnQuery(boolean value) {
    ownQuery = value;
    diagramCard.setVisible(!value);
    setsCard.setVisible(!value);
    adqlCard.setVisible(value);
    update();
  }

  /** Takes over an earlier search's choices. */
  void set(Selection earlier) {
    if (earlier.adql() != null) {
      adql.setValue(earlier.adql());
    } else {
      cuts.set(Objects.requireNonNullElse(earlier.cuts(), HrCuts.PAPER));
      inCuts.setValue(earlier.cuts() != null);
      culpan.setValue(earlier.culpan());
    }
    if (earlier.cone() != null) {
      region.set(earlier.cone());
    }
  }

  private void update() {
    queries.removeAll();
    cuts.setEnabled(inCuts.getValue());
    try {
      Selection selection = selection();
      workspace.archive().adql(selection).forEach(query -> queries.add(Ui.code(query)));
      launch.offer(selection.title(), title -> workspace.runs().search(selection, title, user));
      offerEstimate(selection);
    } catch (InputException e) {
      queries.add(Ui.muted("Nothing, until the selection is complete."));
      launch.withhold(Ui.notice(Notices.explain(e), Tone.WARN));
    }
  }

  private Selection selection() {
    if (ownQuery) {
      return new Selection(null, false, region.cone(), adql.getValue());
    }
    HrCuts chosen = inCuts.getValue() ? cuts.cuts() : null;
    if (chosen != null) {
      cuts.draw(chosen);
    }
    return new Selection(chosen, culpan.getValue(), region.cone(), null);
  }

  /** Counting costs the real archives minutes, so they are asked only on request. */
  private void offerEstimate(Selection selection) {
    if (!user.mayWrite()) {
      launch.estimate().show(Estimate.forScale());
    } else if (workspace.archive().isLocal()) {
      estimate(selection);
    } else {
      launch
          .estimate()
          .show(Estimate.forScale(), Ui.button("Estimate this search", () -> estimate(selection)));
    }
  }

  private void estimate(Selection selection) {
    Archive archive = workspace.archive();
    launch
        .estimate()
        .load(
            "Counting the stars in the archive…",
            () -> Forecast.of(archive.estimate(selection), selection.cone()),
            forecast -> Estimate.of(forecast, archive));
  }
}
