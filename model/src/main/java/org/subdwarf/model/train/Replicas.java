package org.subdwarf.model.train;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.subdwarf.model.network.Definition;
import org.subdwarf.model.network.Parameters;
import org.subdwarf.model.network.SameDiffNetwork;
import org.subdwarf.model.network.Tensor;

/**
 * The gradient of a batch, from copies of a network that take its shards side by side. Shards are
 * summed in their own order, so the number of threads does not change a bit of the result.
 */
final class Replicas implements AutoCloseable {
  private final List<SameDiffNetwork> copies = new ArrayList<>();
  private final int shards;

  Replicas(Parameters parameters, Definition logits, int shards, int threads) {
    this.shards = shards;
    for (int i = 0; i < Math.min(threads, shards); i++) {
      copies.add(new SameDiffNetwork(parameters, logits));
    }
  }

  Map<String, Tensor> weights() {
    return copies.getFirst().weights();
  }

  /** The mean over the shards, at the weights' present values. */
  SameDiffNetwork.Gradient gradient(IntFunction<Map<String, Tensor>> shardInputs) {
    double loss = 0;
    Map<String, float[]> sums = new LinkedHashMap<>();
    float share = 1f / shards;
    for (int from = 0; from < shards; from += copies.size()) {
      for (SameDiffNetwork.Gradient part : wave(from, shardInputs)) {
        loss += part.loss() / shards;
        part.byWeight()
            .forEach((name, values) -> {
              float[] sum = sums.computeIfAbsent(name, unused -> new float[values.length]);
              for (int i = 0; i < sum.length; i++) {
                sum[i] += share * values[i];
              }
            });
      }
    }
    return new SameDiffNetwork.Gradient(loss, sums);
  }

  @Override
  public void close() {
    copies.forEach(SameDiffNetwork::close);
  }

  private List<SameDiffNetwork.Gradient> wave(int from, IntFunction<Map<String, Tensor>> inputs) {
    return IntStream.range(0, Math.min(copies.size(), shards - from))
        .parallel()
        .mapToObj(i -> {
          if (from == 0) {
            copies.get(i).reload();
          }
          return copies.get(i).gradient(inputs.apply(from + i));
        })
        .toList();
  }
}
