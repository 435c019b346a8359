package org.subdwarf.portal.candidates;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.browse.Export;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.catalogs.browse.Plane;
import org.subdwarf.catalogs.browse.Quantity;
import org.subdwarf.catalogs.browse.Range;
import org.subdwarf.catalogs.browse.StarList;
import org.subdwarf.catalogs.browse.StarLists;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.portal.samp.Desktop;
import org.subdwarf.portal.samp.SendToTopcat;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.MainLayout;
import org.subdwarf.portal.ui.Notices;
import org.subdwarf.portal.ui.StarLinks;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.portal.ui.View;
import org.subdwarf.vo.table.MemoryTable;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.StarTable;

/** The filtered list, as a grid and in three diagrams. The address holds its whole state. */
@Route(value = "candidates", layout = MainLayout.class)
@PageTitle("Candidates · Subdwarf")
public class CandidatesView extends View implements BeforeEnterObserver {
  private static final int MAX_LINKED_QUERY = 2000;

  private final Workspace workspace;
  private final StarLists lists;
  private final Access access;

  private final Span summary = Ui.text("muted summary", "");
  private final Div chips = Ui.row();
  private final FilterBar filters = new FilterBar(this::change);
  private final Plots plots = new Plots(this::change, this::pick);
  private final StarGrid rows = new StarGrid(this::change);
  private final Grid<StarRow> grid = rows.getContent();
  private final Div adql = Ui.box("adql");
  private final SendToTopcat topcat;
  private final Button download = Ui.button("Download", this::offerDownloads);
  private final Button vet = Ui.primary("Vet these stars", this::startVetting);

  private Filter filter = Filter.NONE;
  private boolean sentToTopcat;

  public CandidatesView(Workspace workspace, StarLists lists, Access access, Desktop desktop) {
    this.workspace = workspace;
    this.lists = lists;
    this.access = access;
    addClassNames("wide", "candidates");
    summary.getElement().setAttribute("role", "status");

    topcat = new SendToTopcat(desktop, this::tableForTopcat);
    topcat.onSelect(
        ids -> Notices.attempt(() -> go(wholeList().with(Filter.SUBSET, lists.keepSubset(ids)))));
    topcat.onHighlight(id -> Notices.attempt(() -> reveal(list().byId(id))));
    grid.addSelectionListener(event -> {
      plots.mark(event.getAllSelectedItems());
      if (event.isFromClient()) {
        event.getFirstSelectedItem().ifPresent(star -> topcat.highlight(star.text(Column.ID)));
      }
    });

    Div title = Ui.box("row title", new H1("Candidates"), summary);
    Div actions = Ui.row(topcat, download, Ui.orSignIn(access.user(), "vet", vet));
    add(Ui.box("heading", title, actions), filters, plots, chips, rows, adql);
  }

  @Override
  public void beforeEnter(BeforeEnterEvent event) {
    filter = StarLinks.filter(event.getLocation().getQueryParameters());
    try {
      show(list());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void show(StarList list) throws IOException {
    StarList.Counts counts = list.counts();
    List<Run> runs = workspace.store().list(access.user());
    boolean ofEveryRun = filter.showsAll() && filter.get(Filter.RUN).isEmpty();
    summary.setText(
        Formats.count(counts.stars(), ofEveryRun ? "result" : "star")
            + ", "
            + Formats.count(counts.highConfidence())
            + " of high confidence");
    filters.show(filter, runs);
    showChips();
    plots.show(filter);
    grid.deselectAll();
    grid.setEmptyStateComponent(counts.stars() == 0 ? emptyState() : null);
    rows.show(list, counts.stars());
    download.setEnabled(counts.stars() > 0);
    vet.setEnabled(counts.stars() > 0);

    boolean inTap =
        runs.stream().noneMatch(run -> run.id().equals(filter.get(Filter.RUN)) && !run.published());
    adql.removeAll();
    adql.add(Ui.text("muted strong small", "ADQL"), Ui.code(list.adql()));
    if (inTap && list.adql().length() <= MAX_LINKED_QUERY) {
      String query = URLEncoder.encode(list.adql(), StandardCharsets.UTF_8);
      adql.add(new Anchor("query?adql=" + query, "Open in Query"));
    }
    if (sentToTopcat && filter.get(Filter.SUBSET).isEmpty()) {
      topcat.select(list.ids());
    }
  }

  /** Shows the parts of the filter that have no field, so that none acts unseen. */
  private void showChips() {
    chips.removeAll();
    for (Quantity quantity : Quantity.values()) {
      Range range = filter.range(quantity);
      if (!range.unbounded() && !FilterBar.shows(quantity, range)) {
        chips.add(chip(quantity.label() + " " + words(range), quantity.key()));
      }
    }
    if (!filter.get(Filter.SUBSET).isEmpty()) {
      chips.add(chip("Selected in another program", Filter.SUBSET));
    }
    chips.setVisible(narrowed());
    Button clear = Ui.button("Clear filters", () -> go(filter.runOnly()));
    clear.addThemeVariants(ButtonVariant.LUMO_TERTIARY_INLINE, ButtonVariant.LUMO_SMALL);
    chips.add(clear);
  }

  private NativeButton chip(String text, String parameter) {
    NativeButton chip = new NativeButton(text, click -> go(filter.with(parameter, "")));
    chip.addClassName("chip");
    chip.setTitle("Remove this filter");
    return chip;
  }

  private static String words(Range range) {
    String low = Range.number(range.low()).replace('-', '−');
    String high = Range.number(range.high()).replace('-', '−');
    if (low.isEmpty()) {
      return "≤ " + high;
    }
    return high.isEmpty() ? "≥ " + low : low + " to " + high;
  }

  private boolean narrowed() {
    return !filter.with(Filter.SORT, "").equals(filter.runOnly());
  }

  private Div emptyState() {
    if (narrowed()) {
      return Ui.empty(
          "No star passes these filters",
          "Loosen one, or clear them all.",
          Ui.linkButton("Clear filters", StarLinks.list(filter.runOnly())));
    }
    return filter.get(Filter.RUN).isEmpty()
        ? Ui.empty(
            "No candidates have been published yet",
            "A search's candidates appear here when it finishes. For a list of your own, choose its run above.",
            Ui.linkButton("Start a search", "search"))
        : Ui.empty(
            "This run has no candidates",
            "It may not have finished, or the model may have rejected every target.",
            Ui.linkButton("Show all targets", StarLinks.list(filter.with(Filter.SHOW, "all"))),
            Ui.linkButton("Open the run", "runs/" + filter.get(Filter.RUN)));
  }

  private void change(UnaryOperator<Filter> edit) {
    Notices.attempt(() -> go(edit.apply(filter)));
  }

  private static void go(Filter next) {
    StarLinks.go(StarLinks.list(next));
  }

  private Filter wholeList() {
    return filter
        .runOnly()
        .with(Filter.SHOW, filter.get(Filter.SHOW))
        .with(Filter.SORT, filter.get(Filter.SORT));
  }

  private StarList list() throws IOException {
    return lists.of(filter, access.user());
  }

  private void pick(Plane plane, double x, double y) throws IOException {
    Optional<StarRow> star = list().nearest(plane, x, y);
    reveal(star);
    star.ifPresent(row -> topcat.highlight(row.text(Column.ID)));
  }

  private void reveal(Optional<StarRow> star) throws IOException {
    if (star.isPresent()) {
      grid.select(star.get());
      grid.scrollToIndex(list().placeOf(star.get()).before());
    }
  }

  private StarTable tableForTopcat() throws IOException {
    try (StarTable table = export().table()) {
      sentToTopcat = true;
      return MemoryTable.copyOf(table, TableLimits.DEFAULT);
    }
  }

  private Export export() throws IOException {
    return new Export(list(), workspace.data().simulated());
  }

  private void offerDownloads() throws IOException {
    new DownloadDialog(filter, list().counts().stars(), export().labelledCount()).open();
  }

  /** Starts at the selected star, or else at the top. */
  private void startVetting() throws IOException {
    Stream.concat(grid.getSelectedItems().stream(), list().page(0, 1).stream())
        .findFirst()
        .ifPresent(star -> StarLinks.go(StarLinks.star(star, filter)));
  }
}
