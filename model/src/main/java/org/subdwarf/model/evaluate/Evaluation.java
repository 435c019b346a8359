package org.subdwarf.model.evaluate;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.classify.ModelInfo;
import tools.jackson.databind.json.JsonMapper;

/**
 * How well a model does on held-out stars: all that a report or a page shows, as plain data.
 *
 * @param sample what is real and what is rendered
 * @param split "test" or "validation"
 * @param views the number of stamps that were scored for each star
 * @param leftOut held-out stars that were not used because the model had learnt from them
 */
public record Evaluation(
    String model,
    String modelHash,
    String sample,
    String split,
    int stars,
    int views,
    int leftOut,
    List<Figure> figures,
    List<Confusion> confusions,
    List<Breakdown> breakdowns,
    List<Plot> plots) {
  /** To be shown with the figures. */
  public static final String CAUTION =
      "These figures hold for the labelled sample. They are not purity on the sky, where hot"
          + " horizontal-branch stars, B stars and cataclysmic variables are far commoner.";

  /** A measured value with its 95% interval. */
  public record Estimate(double value, double low, double high) {
    /** Such as "0.850 (0.826–0.872)". */
    public String text() {
      return String.format(Locale.ROOT, "%.3f (%.3f–%.3f)", value, low, high);
    }
  }

  /**
   * A headline figure.
   *
   * @param key its name for programs, such as "stage1_f1"
   */
  public record Figure(String key, String label, Estimate estimate) {}

  /**
   * A confusion matrix.
   *
   * @param counts stamps, by true class and then by verdict
   */
  public record Confusion(
      String title, List<String> truths, List<String> verdicts, int[][] counts) {}

  /** A table of precision, recall and F1. */
  public record Breakdown(String title, String note, List<Row> rows) {}

  /** One row of a breakdown. An estimate is null where no star bears on it. */
  public record Row(
      String name,
      int stars,
      int positives,
      @Nullable Estimate precision,
      @Nullable Estimate recall,
      @Nullable Estimate f1) {}

  /** A chart of lines on linear axes. */
  public record Plot(
      String title, String note, String xLabel, String yLabel, List<Series> series) {}

  /** One line of a plot, with at least one point. */
  public record Series(String name, double[] x, double[] y) {}

  /** The evaluation that ships with the default model; empty for any other model. */
  public static Optional<Evaluation> shippedFor(ModelInfo model) {
    try (InputStream json = Evaluation.class.getResourceAsStream("evaluation.json")) {
      return Optional.ofNullable(json)
          .map(in -> JsonMapper.shared().readValue(in, Evaluation.class))
          .filter(evaluation -> evaluation.modelHash.equals(model.hash()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Optional<Estimate> figure(String key) {
    return figures.stream().filter(f -> f.key.equals(key)).map(Figure::estimate).findFirst();
  }
}
