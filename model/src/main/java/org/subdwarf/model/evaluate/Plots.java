package org.subdwarf.model.evaluate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.subdwarf.model.classify.LearningCurve;
import org.subdwarf.model.classify.LearningCurve.Epoch;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.classify.StageScore;
import org.subdwarf.model.classify.Uncertainties;
import org.subdwarf.model.evaluate.Evaluation.Plot;
import org.subdwarf.model.evaluate.Evaluation.Series;

/** The data of the learning curves and the uncertainty densities. */
final class Plots {
  private static final int LEAST_EXPONENT = -8;
  private static final int BINS_PER_DECADE = 4;
  private static final int BINS = -LEAST_EXPONENT * BINS_PER_DECADE;

  private Plots() {}

  static Plot learning(LearningCurve curve) {
    return new Plot(
        "Learning curve: " + curve.name(),
        "Mean cross-entropy after each epoch.",
        "Epoch",
        "Loss",
        Stream.of(
                losses("Training", curve, Epoch::trainingLoss),
                losses("Validation", curve, Epoch::validationLoss))
            .filter(series -> series.x().length > 0)
            .toList());
  }

  static List<Plot> uncertainties(Outcomes all) {
    return Stream.of(
            densities(
                "Stage 1",
                all,
                o -> o.score().map(Score::stage1),
                o -> o.predicted().hot() == o.label().hot()),
            densities(
                "Stage 2",
                all.where(o -> o.label().hot()),
                o -> o.score().map(Score::stage2),
                o -> o.stage2() == o.label()))
        .flatMap(List::stream)
        .toList();
  }

  private static Series losses(String name, LearningCurve curve, ToDoubleFunction<Epoch> loss) {
    List<Epoch> epochs =
        curve.epochs().stream().filter(e -> Double.isFinite(loss.applyAsDouble(e))).toList();
    return new Series(
        name,
        epochs.stream().mapToDouble(Epoch::number).toArray(),
        epochs.stream().mapToDouble(loss).map(Outcomes::rounded).toArray());
  }

  private static List<Plot> densities(
      String stage,
      Outcomes all,
      Function<Outcome, Optional<StageScore>> score,
      Predicate<Outcome> right) {
    Function<Predicate<Outcome>, List<Uncertainties>> select =
        test ->
            all.where(test).all().stream()
                .flatMap(o -> score.apply(o).stream())
                .map(StageScore::uncertainties)
                .toList();
    var answers = new Answers(select.apply(right), select.apply(right.negate()));
    return List.of(
        answers.plot(
            stage + " aleatoric",
            Uncertainties::aleatoricSoftmax,
            Uncertainties::aleatoricSoftplus),
        answers.plot(
            stage + " epistemic",
            Uncertainties::epistemicSoftmax,
            Uncertainties::epistemicSoftplus));
  }

  /** The uncertainties of a stage's right answers, and of its wrong ones. */
  private record Answers(List<Uncertainties> right, List<Uncertainties> wrong) {
    Plot plot(
        String name,
        ToDoubleFunction<Uncertainties> softmax,
        ToDoubleFunction<Uncertainties> softplus) {
      return new Plot(
          name + " uncertainty",
          "Wrong answers should lie to the right of right ones. The first bin holds all below it.",
          "log10 of the uncertainty",
          "Density",
          List.of(
              density("Softmax, right", right, softmax),
              density("Softmax, wrong", wrong, softmax),
              density("Softplus, right", right, softplus),
              density("Softplus, wrong", wrong, softplus)));
    }
  }

  private static Series density(
      String name, List<Uncertainties> values, ToDoubleFunction<Uncertainties> kind) {
    double[] density = new double[BINS];
    for (Uncertainties value : values) {
      double exponent = Math.log10(Math.max(Double.MIN_NORMAL, kind.applyAsDouble(value)));
      int bin = Math.clamp((long) ((exponent - LEAST_EXPONENT) * BINS_PER_DECADE), 0, BINS - 1);
      density[bin] += (double) BINS_PER_DECADE / values.size();
    }
    return new Series(
        name,
        IntStream.range(0, BINS)
            .mapToDouble(bin -> LEAST_EXPONENT + (bin + 0.5) / BINS_PER_DECADE)
            .toArray(),
        Arrays.stream(density).map(Outcomes::rounded).toArray());
  }
}
