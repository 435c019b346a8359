package org.subdwarf.portal.star;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.dom.Element;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.catalogs.browse.StarList;
import org.subdwarf.catalogs.browse.StarLists;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.results.Why;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.vetting.Vetting;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.ui.Label;
import org.subdwarf.portal.ui.MainLayout;
import org.subdwarf.portal.ui.StarLinks;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.portal.ui.View;

/** All that is known of one star, and its vetting. The query string is the list it belongs to. */
@Route(value = "star/:id", layout = MainLayout.class)
public class StarView extends View implements BeforeEnterObserver, HasDynamicTitle {
  private final Workspace workspace;
  private final StarLists lists;
  private final Vetting vetting;
  private final Access access;
  private final StampsCard stamps = new StampsCard();

  private String id = "";

  public StarView(Workspace workspace, StarLists lists, Vetting vetting, Access access) {
    this.workspace = workspace;
    this.lists = lists;
    this.vetting = vetting;
    this.access = access;
    addClassName("star");
  }

  @Override
  public String getPageTitle() {
    return id + " · Subdwarf";
  }

  @Override
  public void beforeEnter(BeforeEnterEvent event) {
    // Some programs turn a designation's plus sign into a space.
    id = event.getRouteParameters().get("id").orElse("").replace(' ', '+');
    QueryParameters parameters = event.getLocation().getQueryParameters();
    Filter filter = StarLinks.filter(parameters);
    try {
      List<StarRow> rows = workspace.finder().byId(id, access.user());
      Optional<StarRow> star =
          choose(rows, filter, parameters.getSingleParameter(StarLinks.ROW).orElse(""));
      if (star.isPresent()) {
        show(star.get(), rows, filter);
      } else {
        event.rerouteToError(NotFoundException.class);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The row that the address names, or else the one in its run, or else the newest published. */
  private Optional<StarRow> choose(List<StarRow> rows, Filter filter, String rowKey)
      throws IOException {
    String run = filter.get(Filter.RUN);
    List<String> published = workspace.store().list(User.ANONYMOUS).stream().map(Run::id).toList();
    return rows.stream()
        .filter(row -> run.isEmpty() || run.equals(row.text(Column.RUN_ID)))
        .min(
            Comparator.comparing((StarRow row) -> !StarLinks.rowKey(row).equals(rowKey))
                .thenComparing(row -> !published.contains(row.text(Column.RUN_ID))));
  }

  private void show(StarRow star, List<StarRow> rows, Filter filter) throws IOException {
    User user = access.user();
    Run run = workspace.store().get(star.text(Column.RUN_ID), user);
    StarList list = lists.of(filter, user);
    Steps steps = new Steps(list, star);
    Optional<Path> stamp = workspace.store().stamp(star, user);
    VettingCard vettingCard = new VettingCard(vetting, user, star, run, list, steps);

    Div main = Ui.stack();
    if (stamp.isPresent()) {
      stamps.show(star);
      main.add(stamps);
    }
    if (star.status() == Status.OK) {
      ScoreCard scores = new ScoreCard(star, run.plan());
      main.add(scores);
      stamp.ifPresent(
          file -> main.add(new ExplanationCard(star, file, workspace.classifier(), scores)));
    }
    main.add(Evidence.measured(star, run, otherRuns(star, rows, user)), Evidence.links(star));
    Div side = Ui.stack(vettingCard, Evidence.catalogues(star), Evidence.gaia(star));

    Label verdict = Label.verdict(star);
    Div title = Ui.box("row title", new H1(id), verdict.badge());
    if (!star.text(Column.NAME).isEmpty()) {
      title.add(Ui.text("muted", star.text(Column.NAME)));
    }
    removeAll();
    add(Ui.box("heading", title, steps), Ui.notice(Why.of(star), verdict.tone()));
    if (!star.flags().isEmpty()) {
      add(Evidence.flags(star));
    }
    add(Ui.box("split", main, side));
    getElement().appendChild(new Element("subdwarf-keys"));
  }

  private List<Component> otherRuns(StarRow star, List<StarRow> rows, User user)
      throws IOException {
    Map<String, Component> links = new LinkedHashMap<>();
    for (StarRow row : rows) {
      String runId = row.text(Column.RUN_ID);
      if (!runId.equals(star.text(Column.RUN_ID)) && !links.containsKey(runId)) {
        String title = workspace.store().get(runId, user).plan().title();
        Anchor link = new Anchor(StarLinks.star(row, Filter.NONE.with(Filter.RUN, runId)), title);
        links.put(runId, Ui.row(link, Label.verdict(row).badge()));
      }
    }
    return List.copyOf(links.values());
  }
}
