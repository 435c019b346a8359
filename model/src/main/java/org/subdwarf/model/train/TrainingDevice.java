package org.subdwarf.model.train;

import java.io.IOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nd4j.common.config.ND4JClassLoading;
import org.nd4j.linalg.factory.Nd4j;
import org.subdwarf.model.classify.Backbone;
import org.subdwarf.model.classify.CannedBatch;
import org.subdwarf.model.classify.Device;
import org.subdwarf.model.network.Architecture;
import org.subdwarf.model.network.EngineException;
import org.subdwarf.model.network.Gpu;
import org.subdwarf.model.network.SameDiffNetwork;
import org.subdwarf.model.network.Swin;
import org.subdwarf.model.network.Tensor;

/**
 * Chooses DL4J's back end. A process can load only one, and a GPU that does not suit it can crash
 * the process, so the GPU is first tried in another.
 */
public final class TrainingDevice {

  private TrainingDevice() {}

  /** The GPU to train on, or null for the CPU. Call it before anything starts ND4J. */
  public static @Nullable Gpu choose(Device device, Consumer<String> notices) {
    Optional<Gpu> gpu = device.choose(() -> Optional.of(tried()), Optional::empty, notices);
    if (gpu.isEmpty()) {
      hideCudaBackEnd();
    }
    return gpu.orElse(null);
  }

  /** The trial: ends with the status 1, and the reason as its last line, if the GPU fails. */
  public static void main(String[] args) {
    try {

      if (Nd4j.getEnvironment().isCPU()) {
        throw new EngineException(
            "DL4J's CUDA back end did not start; it needs CUDA 11.6's libraries");
      }
      compareEngines();
      System.exit(0);
    } catch (RuntimeException | LinkageError e) {
      System.out.println(
          String.valueOf(e instanceof EngineException ? e.getMessage() : e).replace('\n', ' '));
      System.exit(1);
    }
  }

  /** Runs the canned batch through SameDiff, wherever that runs, and ONNX Runtime on the CPU. */
  static void compareEngines() {
    Recipe recipe = Preset.COMPACT.recipe();
    List<float[]> pixels =
        CannedBatch.stamps().stream().map(recipe.preprocessing()::pixels).toList();
    Map<String, Tensor> weights = new HashMap<>();
    Tensor features =
        SameDiffNetwork.output(
            Initialiser.XAVIER.filling(weights, recipe.seed(), Task.BOTH),
            ops -> Swin.features(ops, Architecture.COMPACT, pixels.size(), false),
            Map.of(Swin.PIXELS, Tensor.ofRows(pixels)));
    try (Backbone cpu = new Backbone(weights, null)) {
      CannedBatch.compare(features.values(), Tensor.ofRows(cpu.features(pixels)).values());
    }
  }

  private static Gpu tried() {
    Gpu gpu = Gpu.find();
    gpu.requireTrainable();
    try {
      Process trial =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-cp",
                  System.getProperty("java.class.path"),
                  TrainingDevice.class.getName())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      String said = new String(trial.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      int status = trial.waitFor();
      if (status != 0) {
        throw new EngineException(
            status == 1 && !said.isBlank()
                ? said.strip().lines().toList().getLast()
                : "DL4J crashed when it tried the " + gpu.name());
      }
      return gpu;
    } catch (IOException e) {
      throw new EngineException("DL4J could not be tried on the GPU (" + e.getMessage() + ")");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new EngineException("the trial of the GPU was interrupted");
    }
  }

  /** ND4J starts its CUDA back end whenever it finds that jar's service file. */
  private static void hideCudaBackEnd() {
    ND4JClassLoading.setNd4jClassloader(
        new ClassLoader(TrainingDevice.class.getClassLoader()) {
          @Override
          public Enumeration<URL> getResources(String name) throws IOException {
            List<URL> found = Collections.list(super.getResources(name));
            found.removeIf(url -> url.getPath().contains("/nd4j-cuda-"));
            return Collections.enumeration(found);
          }
        });
  }
}
