package org.subdwarf.model.network;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;

/**
 * The NVIDIA GPU that CUDA will use.
 *
 * @param computeCapability such as 8.6
 */
public record Gpu(String name, long freeMib, double computeCapability) {
  /** DL4J's CUDA build has machine code for these generations, and no PTX for later ones. */
  private static final double OLDEST_FOR_TRAINING = 3.7;

  private static final double FIRST_TOO_NEW_FOR_TRAINING = 9;

  private static final int DRIVER_TIMEOUT_SECONDS = 20;

  /** Throws {@link EngineException} if this build cannot use one, or the machine has none. */
  public static Gpu find() {
    if (!OnnxNetwork.hasCuda()) {
      throw new EngineException("this build has no CUDA support, which 'subdwarf --cuda' adds");
    }
    return askDriver();
  }

  static Gpu askDriver() {
    String first = System.getenv().getOrDefault("CUDA_VISIBLE_DEVICES", "0").split(",", -1)[0];
    if (first.isBlank() || first.startsWith("-")) {
      throw new EngineException("CUDA_VISIBLE_DEVICES hides every GPU");
    }
    try {
      Process driver =
          new ProcessBuilder(
                  "nvidia-smi",
                  "--id=" + first.strip(),
                  "--query-gpu=name,memory.free,compute_cap",
                  "--format=csv,noheader,nounits")
              .redirectErrorStream(true)
              .start();
      if (!driver.waitFor(DRIVER_TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
        driver.destroy();
        throw new EngineException("nvidia-smi did not answer");
      }
      return parse(new String(driver.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new EngineException("no NVIDIA driver was found (nvidia-smi cannot be run)");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new EngineException(e);
    }
  }

  static Gpu parse(String answer) {
    String line = answer.strip().lines().findFirst().orElse("");
    if (!line.matches("[^,]+, \\d+, \\d+\\.\\d+")) {
      throw new EngineException("nvidia-smi shows no usable GPU (" + line + ")");
    }
    String[] fields = line.split(", ", -1);
    return new Gpu(fields[0], Long.parseLong(fields[1]), Double.parseDouble(fields[2]));
  }

  /** The largest power of two, up to a limit, whose stamps fit a quarter of the free memory. */
  public int batch(long bytesPerStamp, int limit) {
    return Integer.highestOneBit(Math.clamp((freeMib << 20) / 4 / bytesPerStamp, 1, limit));
  }

  /** Throws {@link EngineException} unless DL4J has code for it. */
  public void requireTrainable() {
    if (computeCapability < OLDEST_FOR_TRAINING
        || computeCapability >= FIRST_TOO_NEW_FOR_TRAINING) {
      throw new EngineException(
          "DL4J 1.0.0-M2.1 cannot train on the "
              + name
              + ", whose compute capability is "
              + computeCapability
              + " (its CUDA code covers 3.7 to 8.x); classifying can still use it");
    }
  }
}
