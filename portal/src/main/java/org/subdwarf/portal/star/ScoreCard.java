package org.subdwarf.portal.star;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Plan;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.classify.StageScore;
import org.subdwarf.model.classify.Uncertainties;
import org.subdwarf.model.gaia.Verdict;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Ui;

/** Both stages' probabilities, and their uncertainties beside the limits of high confidence. */
final class ScoreCard extends Section {
  /** Where a limit stands on its track. */
  private static final double LIMIT_AT = 0.6;

  private final List<Meter> stage1 = new ArrayList<>();
  private final List<Meter> stage2 = new ArrayList<>();
  private final Paragraph key = Ui.muted("A line across a bar is its limit for high confidence.");

  ScoreCard(StarRow star, Plan plan) {
    addClassName("card");
    key.addClassName("small");
    double hot = star.number(Column.P_HOT);
    stage1.add(Meter.probability("Hot", hot, true).withConfidenceLimit());
    stage1.add(Meter.probability("Not hot", 1 - hot, false));
    Div first =
        stage("Stage 1: is it hot?", stage1, uncertainties(star, "S1", plan.stage1Limits()));

    String question = "Stage 2: if it is hot, which kind?";
    Div second =
        Ui.stack(new H3(question), Ui.muted("Skipped: the chance that it is hot is negligible."));
    if (star.value(Column.P_SD) != null) {
      stage2.add(
          Meter.probability("Subdwarf", star.number(Column.P_SD), hot >= Verdict.THRESHOLD)
              .withConfidenceLimit());
      stage2.add(Meter.probability("O star", star.number(Column.P_O), false));
      stage2.add(Meter.probability("White dwarf", star.number(Column.P_WD), false));
      second = stage(question, stage2, uncertainties(star, "S2", plan.stage2Limits()));
    }
    Span summary =
        Ui.text(
            "muted",
            "From images alone: "
                + Formats.words(star.text(Column.PREDICTED_CLASS))
                + ", p_subdwarf "
                + Formats.probability(star.number(Column.P_SUBDWARF)));
    add(
        Ui.box("row spread", new H2("The model's scores"), summary),
        Ui.box("stages", first, second),
        key);
  }

  /** Marks what each pass gave. */
  void showPasses(Score score) {
    mark(stage1, score.stage1());
    if (score.stage2() != null) {
      mark(stage2, score.stage2());
    }
    key.setText(
        "Ticks under a probability are its "
            + score.stage1().passes().length
            + " passes. "
            + key.getText());
  }

  private static void mark(List<Meter> meters, StageScore stage) {
    for (int starClass = 0; starClass < meters.size(); starClass++) {
      for (float[] pass : stage.passes()) {
        meters.get(starClass).mark(pass[starClass], "tick");
      }
    }
  }

  private static Div stage(String title, List<Meter> probabilities, Div uncertainties) {
    return Ui.stack(
        new H3(title), Ui.box("meters", probabilities.toArray(Meter[]::new)), uncertainties);
  }

  private static Div uncertainties(StarRow star, String stage, Uncertainties limits) {
    return Ui.box(
        "meters small",
        uncertainty(star, stage, "aleatoric", "softmax", limits.aleatoricSoftmax()),
        uncertainty(star, stage, "aleatoric", "softplus", limits.aleatoricSoftplus()),
        uncertainty(star, stage, "epistemic", "softmax", limits.epistemicSoftmax()),
        uncertainty(star, stage, "epistemic", "softplus", limits.epistemicSoftplus()));
  }

  private static Meter uncertainty(
      StarRow star, String stage, String kind, String function, double limit) {
    Column column = Column.valueOf((stage + "_" + kind + "_" + function).toUpperCase(Locale.ROOT));
    double value = star.number(column);
    boolean over = value > limit;
    Meter meter =
        new Meter(
            Formats.words(kind) + ", " + function,
            Formats.significant(value) + (over ? " > " : " ≤ ") + Formats.significant(limit));
    meter.setTitle(
        kind.equals("aleatoric")
            ? "Doubt that lies in the images, which more training would not remove"
            : "Doubt that lies in the model: how much its passes disagree");
    return meter
        .bar(0, value == 0 ? 0 : LIMIT_AT * value / limit, over ? "over" : "other")
        .mark(LIMIT_AT, "limit");
  }
}
