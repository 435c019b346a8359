package org.subdwarf.model.train;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.subdwarf.model.classify.LearningCurve;
import org.subdwarf.model.classify.Model;
import org.subdwarf.model.classify.StarClass;

/** The model card that travels in a model file. */
final class Card {
  private static final int FEW_STARS = 100;

  private Card() {}

  static String write(
      String name,
      Recipe recipe,
      Origin origin,
      String sample,
      Roster training,
      Roster validation,
      List<LearningCurve> curves,
      List<String> notes) {
    StringBuilder card = new StringBuilder();
    card.append(
        String.format(
            Locale.ROOT,
            """
            # %s

            A two-stage SwinBayesNet (Wu et al. 2025, A&A 693, A245) that finds hot subdwarfs in \
            SDSS stamps. Its scores choose stars for spectroscopy; they do not replace it.

            ## What it learnt from

            %s

            - Training stars: %s.
            - Validation stars, which fix the limits for high confidence: %s.

            Its probabilities %s. It knows no kind of star that the \
            sample lacks, so its purity on the sky can be lower than on a test split.

            ## How

            - Started from %s, with preset %s and seed %d.
            - %s: %s.
            - Bands %s. The heads read %s.
            - Backbone epochs %d; views of each star for the heads %d; head epochs %d.
            """,
            name,
            sample,
            counts(training),
            counts(validation),
            origin.hasHeads()
                ? "rest also on the weights that it started from, and are not calibrated for this mix of classes"
                : "hold for this mix of classes",
            origin.description(),
            recipe.preset().name().toLowerCase(Locale.ROOT),
            recipe.seed(),
            recipe.backbones().size() == 1 ? "One backbone for both stages" : "Two backbones",
            recipe.backbones().stream().map(Object::toString).collect(Collectors.joining("; ")),
            recipe.preprocessing().bands(),
            recipe.preprocessing().magnitudes()
                ? "the image's features and the magnitudes measured on it"
                : "the image's features alone",
            recipe.epochs(),
            recipe.views(),
            recipe.headEpochs()));
    for (LearningCurve curve : curves) {
      card.append(
          String.format(
              Locale.ROOT,
              "- Validation accuracy of the %s: %.3f.\n",
              curve.name(),
              curve.epochs().getLast().validationAccuracy()));
    }
    if (validation.stars().size() < FEW_STARS) {
      card.append(
          "- With only "
              + validation.stars().size()
              + " validation stars, those accuracies say little.\n");
    }
    notes.forEach(note -> card.append("- ").append(note).append('\n'));
    Model.Manifest earlier = origin.manifest();
    if (earlier != null) {
      card.append("\n## The model that it started from\n\n")
          .append(earlier.card().replaceAll("(?m)^#", "###"));
    }
    return card.toString();
  }

  static String counts(Roster roster) {
    return Arrays.stream(StarClass.values())
        .map(c -> roster.stars().stream().filter(s -> s.label() == c).count() + " " + c.key())
        .collect(Collectors.joining(", "));
  }
}
