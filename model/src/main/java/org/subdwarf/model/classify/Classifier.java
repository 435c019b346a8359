package org.subdwarf.model.classify;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.stamp.Stamp;

/** Scores stamps with one model. Safe for many threads; a score depends on its stamp alone. */
public final class Classifier implements AutoCloseable {
  /**
   * Loads a model file, or the default model if that is null.
   *
   * @param notices receives one-line remarks, such as why no GPU is used
   */
  public static Classifier open(@Nullable Path modelFile, Device device, Consumer<String> notices) {
    throw new UnsupportedOperationException();
  }

  public ModelInfo info() {
    throw new UnsupportedOperationException();
  }

  /** The device in use, in words. */
  public String device() {
    throw new UnsupportedOperationException();
  }

  /** Inspects and scores the stamps, in order, on all cores. Concurrent callers take turns. */
  public List<Assessment> assess(List<Stamp> stamps) {
    throw new UnsupportedOperationException();
  }

  /** Whether the model learnt from a star at this ICRS position. */
  public boolean inTraining(double raDeg, double decDeg) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {
    throw new UnsupportedOperationException();
  }
}
