package org.subdwarf.model.evaluate;

import java.awt.Color;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.subdwarf.model.evaluate.Evaluation.Breakdown;
import org.subdwarf.model.evaluate.Evaluation.Confusion;
import org.subdwarf.model.evaluate.Evaluation.Estimate;
import org.subdwarf.model.evaluate.Evaluation.Plot;
import org.subdwarf.model.evaluate.Evaluation.Row;
import org.subdwarf.model.evaluate.Evaluation.Series;
import tools.jackson.databind.json.JsonMapper;

/** An evaluation as files: a page that needs no other file, each plot, and all the figures. */
public final class Report {
  /** The name of the page. */
  public static final String PAGE = "report.html";

  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en"><meta charset="utf-8"><title>Subdwarf model evaluation</title>
      <meta name="viewport" content="width=device-width">
      <style>
      body { font: 16px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
      table { border-collapse: collapse; font-variant-numeric: tabular-nums }
      th, td { padding: .2rem .8rem; border-bottom: 1px solid #ddd; text-align: right }
      tr > :first-child { text-align: left; padding-left: 0 }
      figure { display: inline-block; width: 30rem; max-width: 100%; margin: 1rem 1rem 0 0; vertical-align: top }
      img { width: 100% }
      </style>
      """;

  /** Okabe and Ito's colours, which colour-blind readers can tell apart. */
  private static final Color[] COLOURS = {
    new Color(0x0072B2), new Color(0xD55E00), new Color(0x56B4E9), new Color(0xE69F00)
  };

  private final StringBuilder html = new StringBuilder(HEAD);
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  private Report() {}

  /** The files' contents by their names. */
  public static Map<String, byte[]> files(Evaluation evaluation) throws IOException {
    var report = new Report();
    report.summary(evaluation);
    evaluation.breakdowns().forEach(report::breakdown);
    report.add("h2", "Confusion matrices");
    report.add("p", "Stamps by their label (rows) and the model's verdict (columns).");
    evaluation.confusions().forEach(report::confusion);
    report.add("h2", "Plots");
    for (Plot plot : evaluation.plots()) {
      report.plot(plot);
    }
    report.files.put("evaluation.json", JsonMapper.shared().writeValueAsBytes(evaluation));
    report.files.put(PAGE, report.html.toString().getBytes(StandardCharsets.UTF_8));
    return report.files;
  }

  private void summary(Evaluation evaluation) {
    add("h1", "Evaluation of " + evaluation.model() + " (" + evaluation.modelHash() + ")");
    add("p", evaluation.sample());
    add(
        "p",
        String.format(
            Locale.ROOT,
            "Stars of the %s split: %,d. Stamps of each: %d. Left out because the model learnt from"
                + " them: %,d. Brackets give 95%% intervals.",
            evaluation.split(),
            evaluation.stars(),
            evaluation.views(),
            evaluation.leftOut()));
    add("p", Evaluation.CAUTION);
    table(
        List.of("Figure", "Value"),
        evaluation.figures().stream().map(f -> List.of(f.label(), f.estimate().text())));
  }

  private void breakdown(Breakdown breakdown) {
    add("h2", breakdown.title());
    add("p", breakdown.note());
    table(
        List.of("", "Stars", "Positives", "Precision", "Recall", "F1"),
        breakdown.rows().stream().map(Report::cells));
  }

  private static List<?> cells(Row row) {
    return List.of(
        row.name(),
        row.stars(),
        row.positives(),
        text(row.precision()),
        text(row.recall()),
        text(row.f1()));
  }

  private static String text(@Nullable Estimate estimate) {
    return estimate == null ? "–" : estimate.text();
  }

  private void confusion(Confusion matrix) {
    add("h3", matrix.title());
    table(
        headed("", matrix.verdicts().stream()),
        IntStream.range(0, matrix.truths().size())
            .mapToObj(
                i -> headed(matrix.truths().get(i), Arrays.stream(matrix.counts()[i]).boxed())));
  }

  private static List<?> headed(String first, Stream<?> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }

  private void plot(Plot plot) throws IOException {
    XYChart chart =
        new XYChartBuilder()
            .width(750)
            .height(500)
            .theme(Styler.ChartTheme.Matlab)
            .title(plot.title())
            .xAxisTitle(plot.xLabel())
            .yAxisTitle(plot.yLabel())
            .build();
    chart.getStyler().setLegendPosition(Styler.LegendPosition.OutsideS);
    chart.getStyler().setLegendLayout(Styler.LegendLayout.Horizontal);
    chart.getStyler().setSeriesColors(COLOURS).setMarkerSize(5);
    for (Series series : plot.series()) {
      chart.addSeries(series.name(), series.x(), series.y()).setMarker(SeriesMarkers.CIRCLE);
    }
    byte[] png = BitmapEncoder.getBitmapBytes(chart, BitmapEncoder.BitmapFormat.PNG);
    files.put(plot.title().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-") + ".png", png);
    html.append("<figure><img alt=\"")
        .append(escaped(plot.title()))
        .append("\" src=\"data:image/png;base64,")
        .append(Base64.getEncoder().encodeToString(png))
        .append("\">");
    add("figcaption", plot.note());
    html.append("</figure>\n");
  }

  private void table(List<?> header, Stream<List<?>> rows) {
    html.append("<table><tr>");
    header.forEach(cell -> add("th", cell));
    rows.forEach(row -> {
      html.append("<tr>");
      row.forEach(cell -> add("td", cell));
    });
    html.append("</table>\n");
  }

  private void add(String tag, Object text) {
    html.append('<').append(tag).append('>').append(escaped(text));
    html.append("</").append(tag).append(">\n");
  }

  private static String escaped(Object text) {
    return text.toString().replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
  }
}
