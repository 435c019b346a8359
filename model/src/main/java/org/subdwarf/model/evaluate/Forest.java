package org.subdwarf.model.evaluate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.sample.Example;
import org.subdwarf.model.sample.Examples;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Photometry;
import org.subdwarf.model.stamp.Status;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.dtree.CARTClassificationTrainer;
import org.tribuo.classification.dtree.impurity.GiniIndex;
import org.tribuo.classification.ensemble.FullyWeightedVotingCombiner;
import org.tribuo.common.tree.RandomForestTrainer;
import org.tribuo.impl.ArrayExample;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/** The baseline: a random forest on the magnitudes measured on the stamps, and nothing else. */
final class Forest {
  private static final int TREES = 50;
  private static final int DEPTH = 12;
  private static final float LEAST_LEAF = 5;
  private static final float FEATURE_SHARE = 0.6f;
  private static final String[] FEATURES = {"g", "u-g", "g-r", "r-i", "i-z"};

  /** Held, because Tribuo logs each tree and a logger that is collected forgets its level. */
  private static final Logger TRIBUO = Logger.getLogger("org.tribuo");

  private final Model<Label> model;

  /** Learns from one view of the stars, each kept with the probability of its weight. */
  Forest(Examples train) {
    TRIBUO.setLevel(Level.WARNING);
    var labels = new LabelFactory();
    var stars = new MutableDataset<>(new SimpleDataSourceProvenance("training", labels), labels);
    IntStream.range(0, train.size())
        .parallel()
        .mapToObj(index -> trainingRow(train, index))
        .flatMap(Optional::stream)
        .forEachOrdered(stars::add);
    if (stars.size() == 0) {
      throw new InputException(
          "No training stamp passes the checks. `subdwarf classify --stamps` gives the reasons.");
    }
    var tree =
        new CARTClassificationTrainer(DEPTH, LEAST_LEAF, 0, FEATURE_SHARE, new GiniIndex(), 1);
    model =
        new RandomForestTrainer<>(tree, new FullyWeightedVotingCombiner(), TREES, 1).train(stars);
  }

  /** Decides as the two stages do: first whether the star is hot, then which kind. */
  StarClass classify(Outcome outcome) {
    if (outcome.score().isEmpty()) {
      return StarClass.OTHER;
    }
    Map<String, Label> votes =
        model.predict(row(LabelFactory.UNKNOWN_LABEL, outcome.photometry())).getOutputScores();
    ToDoubleFunction<StarClass> share =
        kind -> Optional.ofNullable(votes.get(kind.key())).map(Label::getScore).orElse(0.0);
    return share.applyAsDouble(StarClass.OTHER) > 0.5
        ? StarClass.OTHER
        : Arrays.stream(StarClass.values())
            .filter(StarClass::hot)
            .max(Comparator.comparingDouble(share))
            .orElseThrow();
  }

  private static Optional<ArrayExample<Label>> trainingRow(Examples train, int index) {
    Example example = train.get(index, 0);
    return Optional.of(example)
        .filter(star -> new SplittableRandom(index).nextDouble() < star.weight())
        .map(star -> Inspection.of(star.stamp()))
        .filter(inspection -> inspection.status() == Status.OK)
        .map(inspection -> row(new Label(example.label().key()), inspection.photometry()));
  }

  private static ArrayExample<Label> row(Label label, Photometry light) {
    double[] values = {
      light.asinhMagnitude(Band.G),
      light.colour(Band.U, Band.G),
      light.colour(Band.G, Band.R),
      light.colour(Band.R, Band.I),
      light.colour(Band.I, Band.Z)
    };
    return new ArrayExample<>(label, FEATURES, values);
  }
}
