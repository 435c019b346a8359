package org.subdwarf.model.train;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.subdwarf.model.classify.Head;
import org.subdwarf.model.classify.Scaling;
import org.subdwarf.model.classify.StageScore;
import org.subdwarf.model.network.BayesianHead;
import org.subdwarf.model.network.Definition;
import org.subdwarf.model.network.SameDiffNetwork;
import org.subdwarf.model.network.Tensor;

/**
 * A Bayesian head learns from frozen features, by Eq. 8.
 *
 * @param measurements how many of the last inputs are magnitudes and their errors
 */
record HeadLesson(
    Task task,
    Scaling scaling,
    int measurements,
    Divergence divergence,
    List<FeatureRow> training,
    List<FeatureRow> validation,
    long seed)
    implements Lesson<FeatureRow> {
  private static final String DROPOUT = "dropout";
  private static final double DROPPED = 0.1;

  /**
   * With magnitudes at hand, the share of examples whose image features are hidden. The head then
   * rests on the magnitudes, and takes from the image only what they lack.
   */
  private static final double IMAGE_HIDDEN = 0.5;

  /** Beside magnitudes, the features get so small a spread that their number cannot drown those. */
  private static final double FEATURE_SPREAD = 0.03;

  /**
   * With magnitudes at hand, the weight of the divergence. At Eq. 8's full weight the head is too
   * noisy to draw the narrow borders in colour, and its validation loss is far higher.
   */
  private static final double TEMPERATURE = 0.03;

  /** Gives each input a mean of 0 and, but for features beside magnitudes, a spread of 1. */
  static Scaling fitScaling(List<FeatureRow> rows, int measurements) {
    int inputs = rows.getFirst().input().length;
    float[] mean = new float[inputs];
    float[] factor = new float[inputs];
    for (int i = 0; i < inputs; i++) {
      SummaryStatistics column = new SummaryStatistics();
      for (FeatureRow row : rows) {
        column.addValue(row.input()[i]);
      }
      double spread = measurements > 0 && i < inputs - measurements ? FEATURE_SPREAD : 1;
      mean[i] = (float) column.getMean();
      factor[i] = (float) (spread / Math.max(column.getStandardDeviation(), 0.05));
    }
    return new Scaling(mean, factor);
  }

  @Override
  public String name() {
    return task.title() + " head";
  }

  @Override
  public int shard(int batch) {
    return batch;
  }

  @Override
  public Definition logits(int shard) {
    BayesianHead head = head();
    return ops ->
        head.logits(
            ops,
            shard,
            layer -> ops.input(BayesianHead.LAYERS.get(layer), 1, shard, head.width(layer)),
            ops.input(DROPOUT, shard, head.width(1)));
  }

  @Override
  public double epochLength() {
    return training.size();
  }

  @Override
  public List<FeatureRow> examples(int epoch) {
    return training;
  }

  @Override
  public Map<String, Tensor> inputs(List<FeatureRow> shard, int epoch, SplittableRandom random) {
    BayesianHead head = head();
    Tensor features = Tensor.zeros(shard.size(), head.inputs());
    for (int i = 0; i < shard.size(); i++) {
      boolean hidden = measurements > 0 && random.nextDouble() < IMAGE_HIDDEN;
      int from = hidden ? head.inputs() - measurements : 0;
      float[] scaled = scaling.apply(shard.get(i).input());
      System.arraycopy(
          scaled, from, features.values(), i * head.inputs() + from, head.inputs() - from);
    }
    Map<String, Tensor> inputs = new HashMap<>();
    inputs.put(BayesianHead.FEATURES, features);
    inputs.put(
        SameDiffNetwork.LABELS, task.targets(shard.stream().map(FeatureRow::label).toList()));
    for (int layer = 0; layer < BayesianHead.LAYERS.size(); layer++) {
      Tensor noise = Tensor.zeros(1, shard.size(), head.width(layer));
      for (int i = 0; i < noise.values().length; i++) {
        noise.values()[i] = (float) random.nextGaussian();
      }
      inputs.put(BayesianHead.LAYERS.get(layer), noise);
    }
    Tensor kept = Tensor.zeros(shard.size(), head.width(1));
    for (int i = 0; i < kept.values().length; i++) {
      kept.values()[i] = random.nextDouble() < DROPPED ? 0 : (float) (1 / (1 - DROPPED));
    }
    inputs.put(DROPOUT, kept);
    return inputs;
  }

  /** The loss is a mean over examples, so each bears its share of the divergence. */
  @Override
  public void penalise(Map<String, Tensor> weights, Map<String, float[]> gradients) {
    divergence.addGradient(
        weights, gradients, (measurements > 0 ? TEMPERATURE : 1) / training.size());
  }

  @Override
  public List<Answer> validate(Map<String, Tensor> weights) {
    Map<String, Tensor> all = new HashMap<>(weights);
    all.putAll(scaling.tensors());
    try (Head head = new Head(all, head(), seed)) {
      List<StageScore> scores = head.score(validation.stream().map(FeatureRow::input).toList());
      return IntStream.range(0, scores.size())
          .mapToObj(i -> new Answer(validation.get(i).label(), scores.get(i)))
          .toList();
    }
  }

  private BayesianHead head() {
    return new BayesianHead(scaling.mean().length, task.classes(), measurements > 0);
  }
}
