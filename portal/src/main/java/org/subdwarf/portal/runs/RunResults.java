package org.subdwarf.portal.runs;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.catalogs.browse.Quantity;
import org.subdwarf.catalogs.catalogue.RunsTable;
import org.subdwarf.catalogs.overview.FirstRows;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.results.Why;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunState;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Label;
import org.subdwarf.portal.ui.PlainTable;
import org.subdwarf.portal.ui.Slot;
import org.subdwarf.portal.ui.StarLinks;
import org.subdwarf.portal.ui.TableDownloads;
import org.subdwarf.portal.ui.Ui;
import uk.ac.starlink.table.StarTable;

/** A run's first candidates while it goes on, and its first rows and downloads once it is done. */
final class RunResults extends Section {
  private static final int SHOWN = 12;
  private static final int SHOWN_OF_LIST = 50;

  private final Workspace workspace;
  private final User user;
  private @Nullable Object shown;

  RunResults(Workspace workspace, User user) {
    this.workspace = workspace;
    this.user = user;
    addClassNames("card", "run-results");
  }

  void show(Run run, List<StarRow> firstCandidates) {
    boolean done = run.state() == RunState.DONE;
    List<StarRow> first = firstCandidates.stream().limit(SHOWN).toList();
    setVisible(done || run.state().active());
    Object now = done ? run.funnel() : first;
    if (now.equals(shown)) {
      return;
    }
    shown = now;
    removeAll();
    if (done) {
      showFinished(run);
    } else {
      add(
          new H2("First candidates"),
          first.isEmpty()
              ? Ui.muted("They appear here as they are found.")
              : candidates(first, false));
    }
  }

  private void showFinished(Run run) {
    boolean isList = run.plan().selection() == null;
    int total = isList ? run.funnel().done() : run.funnel().candidates();
    Div tools =
        Ui.box("row spread", new TableDownloads("subdwarf-" + run.id(), () -> output(run.id())));
    if (run.funnel().candidates() > 0) {
      Anchor browse =
          Ui.linkButton(
              "Browse " + Formats.count(run.funnel().candidates(), "candidate"),
              StarLinks.list(Filter.NONE.with(Filter.RUN, run.id())));
      browse.addClassName("primary");
      tools.addComponentAsFirst(browse);
    }
    Slot table = new Slot();
    add(new H2("Results"), tools, table);
    if (total == 0) {
      table.show(
          Ui.empty(
              "No candidates",
              run.funnel().selected() == 0
                  ? "The search selected no star that SDSS has imaged. Widen the cuts or the region."
                  : "The funnel shows where the stars were lost. A download says why."));
      return;
    }
    int most = isList ? SHOWN_OF_LIST : SHOWN;
    table.load(
        "Reading the results…",
        () -> FirstRows.of(workspace, run.id(), user, most),
        rows -> isList ? verdicts(rows) : candidates(rows, true));
    if (total > most) {
      add(
          Ui.muted(
              (isList
                      ? "The first " + most + " of " + Formats.count(total, "row")
                      : "The " + most + " likeliest of " + Formats.count(total, "candidate"))
                  + ". A download has a row for every star, rejected ones too."));
    }
  }

  private StarTable output(String id) throws IOException {
    StarTable table = workspace.store().output(id, user);
    RunsTable.parameters(workspace.store().get(id, user)).forEach(table::setParameter);
    return table;
  }

  /** A star has a page only once its run has finished. */
  private static PlainTable candidates(List<StarRow> rows, boolean linked) {
    PlainTable table =
        new PlainTable(
            "Star",
            "Gaia DR3",
            "Verdict",
            "Novelty",
            ">Probability",
            ">G (mag)",
            ">BP − RP (mag)",
            ">Absolute G (mag)");
    for (StarRow row : rows) {
      table.row(
          linked ? link(row, row.text(Column.ID)) : row.text(Column.ID),
          row.value(Column.SOURCE_ID) == null ? Formats.MISSING : row.text(Column.SOURCE_ID),
          Label.verdict(row).badge(),
          Label.novelty(row).badge(),
          Formats.probability(Quantity.P.of(row)),
          Formats.fixed(Quantity.G.of(row), 2),
          Formats.fixed(Quantity.BP_RP.of(row), 2),
          Formats.fixed(Quantity.ABS_G.of(row), 2));
    }
    return table;
  }

  private static PlainTable verdicts(List<StarRow> rows) {
    PlainTable table = new PlainTable(">Row", "Star", "Verdict", "Why");
    for (StarRow row : rows) {
      boolean placed = row.value(Column.RA) != null;
      String name =
          Stream.of(
                  row.text(Column.NAME), placed ? row.text(Column.ID) : row.text(Column.SOURCE_ID))
              .filter(text -> !text.isEmpty())
              .findFirst()
              .orElse(Formats.MISSING);
      table.row(
          row.text(Column.INPUT_ROW),
          Ui.box("star-name", placed ? link(row, name) : new Text(name)),
          Label.verdict(row).badge(),
          Ui.text("breaks", Why.of(row)));
    }
    return table;
  }

  private static Anchor link(StarRow row, String text) {
    return new Anchor(RunWords.href(row), text);
  }
}
