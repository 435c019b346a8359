package org.subdwarf.portal.home;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.overview.Counts;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.runs.RunList;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.MainLayout;
import org.subdwarf.portal.ui.Slot;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.portal.ui.View;

/** What this is, a box that finds any star, the catalogue's size and the newest runs. */
@Route(value = "", layout = MainLayout.class)
@PageTitle("Subdwarf")
@StyleSheet("assets/pages.css")
public class HomeView extends View {
  private static final int RECENT_RUNS = 5;

  public HomeView(Workspace workspace, Access access) {
    User user = access.user();
    Slot counts = new Slot();
    counts.load("Counting…", () -> Counts.of(workspace.published()), HomeView::catalogue);
    add(
        Ui.box(
            "hero",
            new H1("Find hot subdwarfs"),
            Ui.muted(
                "Subdwarf picks stars from Gaia, classifies their SDSS images by the method of Wu\u00a0et\u00a0al.\u00a0"
                    + "2025, and publishes the candidates to the Virtual Observatory."),
            new LookUp(workspace, user)),
        Ui.card("The catalogue", counts),
        Ui.columns(
            step(
                "Search the sky",
                "Draw cuts on the HR diagram, or take the paper's, and see the cost before you start.",
                "New search",
                "search"),
            step(
                "Bring your own stars",
                "Upload a table, or paste names, ids or positions, and get it back with the scores.",
                "Classify a list",
                "search?tab=list"),
            step(
                "Use your own tools",
                "Query the catalogue in ADQL here, or from TOPCAT and pyvo over TAP.",
                "Write a query",
                "query")),
        Ui.card("Recent runs", new RunList(workspace, user, RECENT_RUNS)));
  }

  private static Component catalogue(Counts counts) {
    if (counts.scored() == 0) {
      return Ui.muted(
          "Nothing is published yet. A search adds its candidates here when it is done.");
    }
    Anchor browse = Ui.linkButton("Browse the candidates", "candidates");
    browse.addClassName("primary");
    return Ui.stack(
        Ui.box(
            "row spread",
            Ui.box(
                "stats",
                Ui.stat(Formats.count(counts.scored()), "stars scored"),
                Ui.stat(Formats.count(counts.candidates()), "candidates"),
                Ui.stat(Formats.count(counts.highConfidence()), "high-confidence"),
                Ui.stat(Formats.count(counts.novel()), "in no earlier catalogue")),
            browse),
        Ui.text("muted small", "A candidate is a model's verdict. Only a spectrum confirms it."));
  }

  private static Component step(String title, String what, String action, String href) {
    return Ui.card(title, Ui.muted(what), Ui.box("row end", Ui.linkButton(action, href)));
  }
}
