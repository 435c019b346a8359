package org.subdwarf.model.classify;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.subdwarf.model.InputException;
import org.subdwarf.model.network.EngineException;

/** Where a network runs. */
public enum Device {
  AUTO,
  CPU,
  CUDA;

  /**
   * Sets something up on this device.
   *
   * @param onGpu throws {@link EngineException} with the reason why the GPU cannot be used
   * @param notices is told that reason if the CPU is used instead
   */
  public <T> T choose(Supplier<T> onGpu, Supplier<T> onCpu, Consumer<String> notices) {
    if (this != CPU) {
      try {
        return onGpu.get();
      } catch (EngineException e) {
        if (this == CUDA) {
          throw new InputException(
              "Cannot use --device cuda: " + e.getMessage() + ". Mend that, or use --device cpu.",
              e);
        }
        notices.accept("Using the CPU: " + e.getMessage() + ".");
      }
    }
    return onCpu.get();
  }
}
