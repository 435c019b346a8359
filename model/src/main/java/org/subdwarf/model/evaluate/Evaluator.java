package org.subdwarf.model.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.Assessment;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.ModelInfo;
import org.subdwarf.model.evaluate.Evaluation.Plot;
import org.subdwarf.model.sample.Example;
import org.subdwarf.model.sample.Examples;
import org.subdwarf.model.sample.Sample;

/**
 * Evaluates a model through the same checks, network and Gaia update that classify users' stars.
 *
 * @param progress receives a line for each step
 */
public record Evaluator(Classifier classifier, Consumer<String> progress) {

  private static final int FEW_STARS = 100;

  /** The held-out parts of a sample. */
  public enum Split {
    /** For choosing between models. */
    VALIDATION,
    /** For reporting, once the choice is made. */
    TEST
  }

  /**
   * Scores a split, leaving out any star that the model learnt from.
   *
   * @param renderedViews the stamps to draw of each star; real stamps are scored once
   */
  public Evaluation evaluate(Sample sample, Split split, int renderedViews) {
    Examples examples = split == Split.TEST ? sample.test() : sample.validation();
    String name = split.name().toLowerCase(Locale.ROOT);
    Optional<Examples> reddened = examples.reddened();
    int views = reddened.isPresent() ? renderedViews : 1;
    if (examples.size() == 0) {
      throw new InputException(
          "There are no stars in the " + name + " split. " + sample.description());
    }
    Map<String, Integer> learnt = new TreeMap<>();
    IntStream.Builder others = IntStream.builder();
    for (int i = 0; i < examples.size(); i++) {
      Example star = examples.get(i, 0);
      if (classifier.inTraining(star.raDeg(), star.decDeg())) {
        learnt.merge(star.label().key(), 1, Integer::sum);
      } else {
        others.add(i);
      }
    }
    int[] unseen = others.build().toArray();
    if (unseen.length == 0) {
      throw new InputException(
          "The model learnt from every star of the " + name + " split. Give it other stars.");
    }
    progress.accept(sample.description());
    if (unseen.length < examples.size()) {
      progress.accept(
          "Left out because the model learnt from them: "
              + learnt
              + ". The figures compare only with those of a model that leaves out the same.");
    }
    if (unseen.length < FEW_STARS) {
      progress.accept("So few stars give only rough figures: go by the intervals.");
    }
    progress.accept("Scoring " + unseen.length + " stars of the " + name + " split");
    Outcomes all = score(examples, unseen, views);
    if (all.count(outcome -> outcome.score().isPresent()) == 0) {
      throw new InputException(
          "No stamp of the "
              + name
              + " split passes the checks. In the first, "
              + all.all().getFirst().assessment().inspection().reason()
              + ".");
    }
    reddened.ifPresent(dusty -> progress.accept("Scoring them behind dust"));
    Outcomes dusty = reddened.map(stars -> score(stars, unseen, views)).orElse(all);
    Optional<Forest> forest = Optional.empty();
    if (sample.train().size() > 0) {
      progress.accept("Training the baseline");
      forest = Optional.of(new Forest(sample.train()));
    }
    var calibration = new Calibration(all);
    ModelInfo model = classifier.info();
    List<Plot> plots = new ArrayList<>(List.of(calibration.reliability()));
    model.curves().stream()
        .map(Plots::learning)
        .filter(p -> !p.series().isEmpty())
        .forEach(plots::add);
    plots.addAll(Plots.uncertainties(all));
    return new Evaluation(
        model.name(),
        model.hash(),
        sample.description(),
        name,
        unseen.length,
        views,
        examples.size() - unseen.length,
        Figures.of(all, calibration),
        Confusions.of(all),
        Breakdowns.of(all, dusty, forest),
        plots);
  }

  private Outcomes score(Examples examples, int[] stars, int views) {
    List<Outcome> outcomes = new ArrayList<>();
    int size = classifier.batchSize();
    for (int view = 0; view < views; view++) {
      for (int from = 0; from < stars.length; from += size) {
        int[] batch = Arrays.copyOfRange(stars, from, Math.min(stars.length, from + size));
        outcomes.addAll(scoreBatch(examples, batch, view));
      }
    }
    return new Outcomes(outcomes, views);
  }

  private List<Outcome> scoreBatch(Examples examples, int[] stars, long view) {
    List<Example> batch =
        Arrays.stream(stars).parallel().mapToObj(i -> examples.get(i, view)).toList();
    List<Assessment> assessments = classifier.assess(batch.stream().map(Example::stamp).toList());
    return IntStream.range(0, stars.length)
        .mapToObj(i -> Outcome.of(stars[i], batch.get(i), assessments.get(i)))
        .toList();
  }
}
