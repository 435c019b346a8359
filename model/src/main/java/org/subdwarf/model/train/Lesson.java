package org.subdwarf.model.train;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.subdwarf.model.classify.StageScore;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.network.Definition;
import org.subdwarf.model.network.Tensor;

/** What one network is to learn, and from which examples. Safe for many threads. */
interface Lesson<E> {
  /** A validation star's label, and what the network made of it. */
  record Answer(StarClass label, StageScore score) {}

  /** Such as "stage 1 head". */
  String name();

  Task task();

  /** The number of examples that one graph takes at once; it divides the batch. */
  int shard(int batch);

  Definition logits(int shard);

  /** The mean number of examples in an epoch. */
  double epochLength();

  List<E> examples(int epoch);

  /** All the graph's inputs for a shard. */
  Map<String, Tensor> inputs(List<E> shard, int epoch, SplittableRandom random);

  /** Adds the gradient of any penalty on the weights. */
  void penalise(Map<String, Tensor> weights, Map<String, float[]> gradients);

  List<Answer> validate(Map<String, Tensor> weights);
}
