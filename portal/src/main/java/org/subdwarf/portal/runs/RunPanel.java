package org.subdwarf.portal.runs;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.progressbar.ProgressBar;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Plan;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunState;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.ui.Facts;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Tone;
import org.subdwarf.portal.ui.Ui;

/** The parts of a run's page. Each is made anew only when what it shows has changed. */
final class RunPanel extends Div {
  private record Moment(Optional<Run> run, List<StarRow> firstCandidates) {}

  /** For so short a list, the verdicts come before the funnel. */
  private static final int FEW_STARS = 10;

  private final Workspace workspace;
  private final User user;
  private final Div badges = Ui.row();
  private final RunActions actions;
  private final Div activity = new Div();
  private final ProgressBar bar = new ProgressBar();
  private final Span doing = new Span();
  private final Div progress =
      Ui.box(
          "card",
          Ui.box("row spread", doing, Ui.text("muted", "You may close this tab: the run goes on.")),
          bar);
  private final FunnelBars funnel = new FunnelBars();
  private final RunResults results;

  RunPanel(Workspace workspace, User user, Run run) {
    this.workspace = workspace;
    this.user = user;
    actions = new RunActions(workspace.runs(), user);
    results = new RunResults(workspace, user);
    bar.getElement().setAttribute("aria-label", "Progress");
    addClassNames("stack", "cards");
    badges.addClassName("run-state");
    Div heading = Ui.box("heading", Ui.box("grow", new H1(run.plan().title()), badges), actions);
    Div summary =
        Ui.box("beside even", Ui.card("Funnel", funnel), Ui.card("Provenance", provenance(run)));
    boolean fewStars = run.plan().selection() == null && run.funnel().selected() <= FEW_STARS;
    add(heading, progress, activity, fewStars ? results : summary, fewStars ? summary : results);
    if (!run.plan().adql().isEmpty()) {
      add(
          Ui.card(
              "Queries sent to the archive",
              run.plan().adql().stream().map(Ui::code).toArray(Component[]::new)));
    }
    show(run, workspace.runs().firstCandidates(run.id(), user));
    Live.follow(this, workspace.runs(), user, () -> read(run.id()), this::show);
  }

  private Moment read(String id) throws IOException {
    return new Moment(workspace.store().find(id, user), workspace.runs().firstCandidates(id, user));
  }

  private void show(Moment moment) {
    if (moment.run().isPresent()) {
      show(moment.run().get(), moment.firstCandidates());
    } else {
      removeAll();
      add(
          Ui.empty(
              "This run is gone",
              "It has been deleted or withdrawn.",
              Ui.linkButton("All runs", "runs")));
    }
  }

  private void show(Run run, List<StarRow> firstCandidates) {
    RunState state = run.state();
    String words = RunWords.activity(run);
    badges.removeAll();
    badges.add(
        RunWords.state(run),
        RunWords.visibility(run),
        Ui.text("muted", RunWords.kind(run) + ", started " + Formats.time(run.plan().created())));
    progress.setVisible(state.active());
    doing.setText(words);
    bar.setIndeterminate(state != RunState.CLASSIFYING);
    bar.setValue(Math.min(1, run.fractionDone()));
    activity.removeAll();
    activity.setVisible(run.resumable());
    activity.add(Ui.notice(words, state == RunState.FAILED ? Tone.BAD : Tone.WARN));
    actions.show(run);
    funnel.show(run.funnel());
    results.show(run, firstCandidates);
  }

  private Facts provenance(Run run) {
    Plan plan = run.plan();
    Facts facts = new Facts().with("Run", Ui.text("mono", plan.id()));
    if (user.mayWrite() && !plan.owner().equals(User.LOCAL.name())) {
      facts.with("Owner", plan.owner());
    }
    return facts
        .with("Archive", plan.archive())
        .with("Model", plan.modelName())
        .with("Model hash", Ui.text("mono", plan.modelHash()))
        .with("Candidates", "Probability of at least " + plan.candidateThreshold())
        .with("Version", "Subdwarf " + plan.version());
  }
}
