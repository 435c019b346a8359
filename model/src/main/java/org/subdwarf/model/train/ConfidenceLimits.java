package org.subdwarf.model.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.subdwarf.model.classify.Batches;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Device;
import org.subdwarf.model.classify.Model;
import org.subdwarf.model.classify.Rule;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.classify.StarClass;

/** Fixes the limits for high confidence on the validation stars. */
final class ConfidenceLimits {
  /** With fewer validation stars called subdwarfs, a 95th percentile rests on a handful. */
  private static final int ENOUGH_FOR_LIMITS = 100;

  private ConfidenceLimits() {}

  static Rule fit(
      Model model,
      Roster validation,
      Origin origin,
      Trainer.Workplace place,
      Consumer<String> notes) {
    place.progress().accept("Fixing the limits for high confidence on the validation stars");
    Device device = place.gpu() == null ? Device.CPU : Device.CUDA;
    List<Score> scores = new ArrayList<>();
    try (Classifier classifier =
        Classifier.of(new Model.Loaded(model, ""), device, place.progress())) {
      Batches.map(
              validation.stars(),
              classifier.batchSize(),
              stars ->
                  classifier.assess(
                      stars.stream()
                          .map(s -> validation.examples().get(s.index(), 0).stamp())
                          .toList()))
          .forEach(assessment -> Optional.ofNullable(assessment.score()).ifPresent(scores::add));
    }
    long called = scores.stream().filter(s -> s.predictedClass() == StarClass.HOT_SUBDWARF).count();
    if (called < ENOUGH_FOR_LIMITS) {
      String few =
          "Limits for high confidence need %d validation stars that are called subdwarfs, and this sample has %d. "
              .formatted(ENOUGH_FOR_LIMITS, called);
      Model.Manifest earlier = origin.manifest();
      if (earlier != null) {
        notes.accept(few + "Those of " + origin.description() + " are kept.");
        return earlier.rule();
      }
      notes.accept(few + (called == 0 ? "No star will be high-confidence." : "They are rough."));
    }
    return Rule.fit(scores);
  }
}
