package org.subdwarf.portal.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Device;
import picocli.CommandLine.Option;

/** Chooses the model and where it runs. */
final class ModelOptions {
  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "A model file (default: the built-in one).")
  @Nullable Path file;

  @Option(
      names = "--device",
      paramLabel = "auto|cpu|cuda",
      description = "Where to run the network (default: auto).")
  Device device = Device.AUTO;

  Classifier open() {
    return Classifier.open(file, device, System.err::println);
  }
}
