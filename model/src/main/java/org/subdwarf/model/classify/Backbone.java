package org.subdwarf.model.classify;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.network.Architecture;
import org.subdwarf.model.network.Gpu;
import org.subdwarf.model.network.OnnxNetwork;
import org.subdwarf.model.network.Parameters;
import org.subdwarf.model.network.Swin;
import org.subdwarf.model.network.Tensor;

/** A frozen Swin backbone on ONNX Runtime. Safe for many threads. */
public final class Backbone implements AutoCloseable {
  private static final int MAX_GPU_BATCH = 256;

  /** A generous count of the first level's activations that are alive at once. */
  private static final int LIVE_ACTIVATIONS = 32;

  private final OnnxNetwork network;
  private final int batch;
  private final int features;

  /** Runs on the CPU if there is no GPU. */
  public Backbone(Map<String, Tensor> weights, @Nullable Gpu gpu) {
    this(Architecture.of(weights), Parameters.of(weights), gpu);
  }

  public Backbone(Architecture size, Parameters weights, @Nullable Gpu gpu) {
    features = size.features();
    // On a CPU, a narrow network's activations fit the cache; a wide one's weights must be reused.
    batch =
        gpu == null
            ? Math.clamp(size.width() / 8, 4, 8)
            : gpu.batch(LIVE_ACTIVATIONS * size.activationBytes(), MAX_GPU_BATCH);
    network = new OnnxNetwork(weights, gpu != null, ops -> Swin.features(ops, size, batch, false));
  }

  /** Whether a stage's weights include a backbone. */
  public static boolean isAmong(Map<String, Tensor> weights) {
    return weights.keySet().stream().anyMatch(name -> name.startsWith("patch_embed."));
  }

  /** The number of stamps that it runs at once. */
  public int batch() {
    return batch;
  }

  public int featureCount() {
    return features;
  }

  /** The features of each preprocessed stamp. */
  public List<float[]> features(List<float[]> pixels) {
    return network.run(pixels);
  }

  @Override
  public void close() {
    network.close();
  }
}
