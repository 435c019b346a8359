package org.subdwarf.model.train;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.subdwarf.model.network.Architecture;
import org.subdwarf.model.network.SameDiffNetwork;
import org.subdwarf.model.network.Swin;
import org.subdwarf.model.network.Tensor;
import org.subdwarf.model.stamp.Stamp;

/** The compact backbone's training step on made-up stamps, for timing. */
public final class StepTrial implements AutoCloseable {
  private static final Architecture SIZE = Architecture.COMPACT;
  private static final Task TASK = Task.BOTH;
  private static final int SHARD = BackboneLesson.CPU_SHARD;

  private final Pace pace = Preset.COMPACT.backbonePace(TASK);
  private final Adam adam = new Adam(new HashMap<>(), new HashMap<>());
  private final Replicas replicas;
  private final Map<String, Tensor> inputs;
  private long steps;

  public StepTrial(int threads) {
    replicas =
        new Replicas(
            Initialiser.XAVIER.filling(new HashMap<>(), 1, TASK),
            BackboneLesson.logits(SIZE, TASK, SHARD, true),
            pace.batch() / SHARD,
            threads);
    SplittableRandom random = new SplittableRandom(1);
    Tensor pixels = Tensor.zeros(SHARD, Stamp.LENGTH);
    for (int i = 0; i < pixels.values().length; i++) {
      pixels.values()[i] = (float) random.nextGaussian();
    }
    inputs =
        Map.of(
            Swin.PIXELS, pixels,
            Swin.BRANCHES, Tensor.filled(1, 2 * SIZE.blocks(), SHARD),
            SameDiffNetwork.LABELS, Tensor.filled(1f / TASK.classes(), SHARD, TASK.classes()));
  }

  public int batch() {
    return pace.batch();
  }

  /** Forwards, backwards and Adam, on one batch. */
  public void step() {
    var gradient = replicas.gradient(shard -> inputs);
    adam.step(replicas.weights(), gradient.byWeight(), pace.learningRate(), ++steps);
  }

  @Override
  public void close() {
    replicas.close();
  }
}
