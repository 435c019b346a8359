package org.subdwarf.portal.modelpage;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.evaluate.Evaluation;
import org.subdwarf.model.evaluate.Evaluation.Breakdown;
import org.subdwarf.model.evaluate.Evaluation.Confusion;
import org.subdwarf.model.evaluate.Evaluation.Estimate;
import org.subdwarf.model.evaluate.Evaluation.Plot;
import org.subdwarf.portal.ui.Chart;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.PlainTable;
import org.subdwarf.portal.ui.Tone;
import org.subdwarf.portal.ui.Ui;

/** A model's figures on held-out stars, as tables and plots. */
final class EvaluationPanel extends Div {
  /** Lines differ in their dashes as well as in colour. */
  private static final List<String> DASHES = List.of("solid", "dashed");

  /** The points of a line are marked if it has at most so many. */
  private static final int FEW_POINTS = 12;

  EvaluationPanel(Evaluation evaluation) {
    addClassNames("stack", "cards");
    PlainTable figures = new PlainTable("Figure", ">Value", ">95% interval");
    evaluation
        .figures()
        .forEach(figure ->
            figures.row(
                figure.label(),
                Ui.text("strong", Formats.fixed(figure.estimate().value(), 3)),
                interval(figure.estimate())));
    add(
        Ui.notice(Evaluation.CAUTION, Tone.WARN),
        Ui.box(
            "halves",
            Ui.card(
                "On "
                    + Formats.count(evaluation.stars(), "star")
                    + " of the "
                    + evaluation.split()
                    + " split",
                Ui.muted(evaluation.sample()),
                figures),
            confusions(evaluation.confusions())),
        Ui.box(
            "halves",
            evaluation.plots().stream().map(EvaluationPanel::plot).toArray(Component[]::new)));
    evaluation.breakdowns().forEach(breakdown -> add(breakdown(breakdown)));
  }

  private static Component plot(Plot plot) {
    List<Map<String, ?>> lines = new ArrayList<>();
    for (Evaluation.Series series : plot.series()) {
      lines.add(
          Map.of(
              "type",
              "line",
              "name",
              series.name(),
              "showSymbol",
              series.x().length <= FEW_POINTS,
              "lineStyle",
              Map.of("type", DASHES.get(lines.size() % DASHES.size())),
              "data",
              IntStream.range(0, series.x().length)
                  .mapToObj(i -> new double[] {series.x()[i], series.y()[i]})
                  .toList()));
    }
    Chart chart =
        new Chart(
            plot.title() + ": " + plot.yLabel() + " against " + plot.xLabel(),
            Map.of(
                "legend", Map.of("type", "scroll"),
                "tooltip", Map.of("trigger", "axis"),
                "xAxis", Map.of("type", "value", "name", plot.xLabel(), "scale", true),
                "yAxis", Map.of("type", "value", "name", plot.yLabel(), "nameGap", 38),
                "series", lines));
    return Ui.card(plot.title(), chart, Ui.text("muted small", plot.note()));
  }

  private static Component confusions(List<Confusion> matrices) {
    Section card =
        Ui.card(
            "Confusion matrices",
            Ui.muted(
                "Stamps by their label (rows) and the model's verdict (columns), shaded by their share of the row."));
    for (Confusion matrix : matrices) {
      PlainTable table =
          new PlainTable(
              Stream.concat(
                      Stream.of(matrix.title()),
                      matrix.verdicts().stream().map(verdict -> ">" + className(verdict)))
                  .toArray(String[]::new));
      table.addClassName("matrix");
      for (int truth = 0; truth < matrix.truths().size(); truth++) {
        int[] counts = matrix.counts()[truth];
        double total = Math.max(1, IntStream.of(counts).sum());
        table.row(
            Stream.concat(
                    Stream.of(className(matrix.truths().get(truth))),
                    IntStream.of(counts).mapToObj(count -> shaded(count, count / total)))
                .toArray());
      }
      card.add(table);
    }
    return card;
  }

  /** Short names, such as "bhb" and "a", are abbreviations and spectral types. */
  private static String className(String key) {
    return key.length() <= 3 && !key.equals("hot")
        ? key.toUpperCase(Locale.ROOT)
        : Formats.words(key);
  }

  private static Div shaded(int count, double share) {
    Div cell = new Div(Formats.count(count));
    cell.getStyle().set("--share", Math.round(50 * share) + "%");
    return cell;
  }

  private static Component breakdown(Breakdown breakdown) {
    PlainTable table =
        new PlainTable("Group", ">Stars", ">Positives", ">Precision", ">Recall", ">F1");
    breakdown
        .rows()
        .forEach(row ->
            table.row(
                row.name(),
                Formats.count(row.stars()),
                Formats.count(row.positives()),
                cell(row.precision()),
                cell(row.recall()),
                cell(row.f1())));
    table.addClassName("breakdown");
    return Ui.card(breakdown.title(), Ui.muted(breakdown.note()), table);
  }

  private static Object cell(@Nullable Estimate estimate) {
    return estimate == null
        ? Formats.MISSING
        : new Span(new Text(Formats.fixed(estimate.value(), 3) + " "), interval(estimate));
  }

  private static Span interval(Estimate estimate) {
    return Ui.text(
        "muted small", Formats.fixed(estimate.low(), 3) + "–" + Formats.fixed(estimate.high(), 3));
  }
}
