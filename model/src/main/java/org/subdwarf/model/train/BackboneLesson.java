package org.subdwarf.model.train;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.classify.Batches;
import org.subdwarf.model.classify.Preprocessing;
import org.subdwarf.model.classify.StageScore;
import org.subdwarf.model.network.Architecture;
import org.subdwarf.model.network.Definition;
import org.subdwarf.model.network.Gpu;
import org.subdwarf.model.network.OnnxNetwork;
import org.subdwarf.model.network.Parameters;
import org.subdwarf.model.network.SameDiffNetwork;
import org.subdwarf.model.network.Swin;
import org.subdwarf.model.network.Tensor;

/** A backbone with a plain linear head learns from augmented stamps (section 3.5). */
record BackboneLesson(
    Task task,
    Architecture size,
    Preprocessing preprocessing,
    Roster training,
    Roster validation,
    @Nullable Gpu gpu)
    implements Lesson<Roster.Star> {
  private static final float WEIGHT_DECAY = 1e-5f;
  private static final double LAST_BLOCK_DROPPED = 0.1;
  static final int CPU_SHARD = 8;

  /** A generous count of the activations, in units of the largest, that a block keeps. */
  private static final int KEPT_ACTIVATIONS = 20;

  /** Keeps the backbone's views apart from those that the heads learn from. */
  private static final long FIRST_VIEW = 1_000_000;

  @Override
  public String name() {
    return task.title() + " backbone";
  }

  @Override
  public int shard(int batch) {
    return gpu == null
        ? CPU_SHARD
        : gpu.batch(KEPT_ACTIVATIONS * size.blocks() * size.activationBytes(), batch);
  }

  @Override
  public Definition logits(int shard) {
    return logits(size, task, shard, true);
  }

  @Override
  public double epochLength() {
    return training.roundLength();
  }

  @Override
  public List<Roster.Star> examples(int epoch) {
    return training.round(epoch);
  }

  @Override
  public Map<String, Tensor> inputs(List<Roster.Star> shard, int epoch, SplittableRandom random) {
    int count = shard.size();
    Tensor pixels =
        Tensor.ofRows(shard.stream().map(s -> pixels(training, s, FIRST_VIEW + epoch)).toList());
    Tensor branches = Tensor.zeros(2 * size.blocks(), count);
    for (int i = 0; i < branches.values().length; i++) {
      int block = i / count / 2;
      double kept = 1 - LAST_BLOCK_DROPPED * block / (size.blocks() - 1);
      branches.values()[i] = random.nextDouble() < kept ? (float) (1 / kept) : 0;
    }
    Tensor labels = task.targets(shard.stream().map(Roster.Star::label).toList());
    return Map.of(Swin.PIXELS, pixels, Swin.BRANCHES, branches, SameDiffNetwork.LABELS, labels);
  }

  @Override
  public void penalise(Map<String, Tensor> weights, Map<String, float[]> gradients) {
    gradients.forEach((name, gradient) -> {
      float[] values = Objects.requireNonNull(weights.get(name)).values();
      for (int i = 0; i < gradient.length; i++) {
        gradient[i] += WEIGHT_DECAY * values[i];
      }
    });
  }

  @Override
  public List<Answer> validate(Map<String, Tensor> weights) {
    try (var network =
        new OnnxNetwork(
            Parameters.of(weights), gpu != null, logits(size, task, CPU_SHARD, false))) {
      return Batches.map(validation.stars(), CPU_SHARD, stars -> answer(network, stars));
    }
  }

  private List<Answer> answer(OnnxNetwork network, List<Roster.Star> stars) {
    List<float[]> logits = network.run(stars.stream().map(s -> pixels(validation, s, 0)).toList());
    return IntStream.range(0, stars.size())
        .mapToObj(
            i -> new Answer(stars.get(i).label(), StageScore.of(logits.get(i), task.classes())))
        .toList();
  }

  static Definition logits(Architecture size, Task task, int batch, boolean learning) {
    return ops -> Swin.logits(ops, Swin.features(ops, size, batch, learning), size, task.classes());
  }

  private float[] pixels(Roster roster, Roster.Star star, long view) {
    return preprocessing.pixels(roster.examples().get(star.index(), view).stamp());
  }
}
