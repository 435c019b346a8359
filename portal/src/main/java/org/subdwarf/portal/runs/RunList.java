package org.subdwarf.portal.runs;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import java.util.List;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunState;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.PlainTable;
import org.subdwarf.portal.ui.Ui;

/** The newest runs that a user may see, kept up to date. */
public final class RunList extends Div {
  private final int most;

  public RunList(Workspace workspace, User user, int most) {
    this.most = most;
    addClassName("stack");
    add(Ui.text("loading", "Reading the runs…"));
    getElement().setAttribute("aria-busy", "true");
    Live.follow(this, workspace.runs(), user, () -> workspace.store().list(user), this::show);
  }

  private void show(List<Run> runs) {
    getElement().removeAttribute("aria-busy");
    removeAll();
    if (runs.isEmpty()) {
      add(
          Ui.empty(
              "No runs yet",
              "A run classifies the stars of a search or of your own list.",
              Ui.linkButton("Start a search", "search")));
      return;
    }
    PlainTable table = new PlainTable("Run", "State", "Started", ">Stars", ">Candidates");
    for (Run run : runs.subList(0, Math.min(most, runs.size()))) {
      Anchor link = new Anchor(RunWords.href(run), run.plan().title());
      link.addClassName("breaks");
      table.row(
          link,
          Ui.box("whole", RunWords.state(run), new Text(" "), RunWords.visibility(run)),
          Ui.text("whole muted", Formats.time(run.plan().created())),
          (run.state() == RunState.DONE ? "" : Formats.count(run.funnel().done()) + " of ")
              + Formats.count(run.funnel().selected()),
          Formats.count(run.funnel().candidates()));
    }
    add(table);
    if (runs.size() > most) {
      add(Ui.row(new Anchor("runs", "All " + Formats.count(runs.size(), "run"))));
    }
  }
}
