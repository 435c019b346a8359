package org.subdwarf.model.classify;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.network.Gpu;
import org.subdwarf.model.network.OnnxNetwork;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Photometry;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.model.stamp.Status;

/** Scores stamps with one model. Safe for many threads; a score depends on its stamp alone. */
public final class Classifier implements AutoCloseable {
  /** The fewest stamps that a thread takes at once, so that little of a batch is padding. */
  private static final int LEAST_SHARE = 32;

  private final Model.Manifest manifest;
  private final String hash;
  private final Stages stages;
  private final String device;

  private Classifier(Model.Loaded loaded, Stages stages, String device) {
    this.manifest = loaded.model().manifest();
    this.hash = loaded.hash();
    this.stages = stages;
    this.device = device;
  }

  /**
   * Loads a model file, or the default model if that is null.
   *
   * @param notices receives one-line remarks, such as why no GPU is used
   */
  public static Classifier open(@Nullable Path modelFile, Device device, Consumer<String> notices) {
    Thread.ofPlatform().daemon().name("load-onnx-runtime").start(OnnxNetwork::warmUp);
    try {
      return of(Model.read(modelFile), device, notices);
    } catch (IOException e) {
      throw new InputException("Cannot read the model " + modelFile + ": " + e, e);
    }
  }

  public static Classifier of(Model.Loaded loaded, Device device, Consumer<String> notices) {
    return device.choose(
        () -> onGpu(loaded),
        () -> new Classifier(loaded, new Stages(loaded.model(), null), "CPU"),
        notices);
  }

  private static Classifier onGpu(Model.Loaded loaded) {
    Gpu gpu = Gpu.find();
    Stages stages = new Stages(loaded.model(), gpu);
    try (Stages cpu = new Stages(loaded.model(), null)) {
      CannedBatch.compare(stages, cpu);
    } catch (RuntimeException e) {
      stages.close();
      throw e;
    }
    return new Classifier(loaded, stages, gpu.name());
  }

  public ModelInfo info() {
    return new ModelInfo(
        manifest.name(),
        hash,
        manifest.card(),
        manifest.rule().stage1Limits(),
        manifest.rule().stage2Limits(),
        manifest.preprocessing().bands(),
        manifest.curves());
  }

  /** The device in use, in words. */
  public String device() {
    return device;
  }

  /** How many stamps a call of {@link #assess} should bring to keep the device busy. */
  public int batchSize() {
    return share() * Math.clamp(2L * Runtime.getRuntime().availableProcessors(), 4, 4096 / share());
  }

  /** Inspects and scores the stamps, in order, on all cores, which concurrent callers share. */
  public List<Assessment> assess(List<Stamp> stamps) {
    return Batches.map(stamps, share(), this::assessTogether);
  }

  /** Whether the model learnt from a star at this ICRS position. */
  public boolean inTraining(double raDeg, double decDeg) {
    return manifest.positions().contains(raDeg, decDeg);
  }

  @Override
  public void close() {
    stages.close();
  }

  private int share() {
    return Math.max(LEAST_SHARE, stages.batch());
  }

  private List<Assessment> assessTogether(List<Stamp> stamps) {
    List<Inspection> inspections = new ArrayList<>();
    List<Stamp> good = new ArrayList<>();
    List<Photometry> photometry = new ArrayList<>();
    for (Stamp stamp : stamps) {
      Inspection inspection = manifest.range().check(Inspection.of(stamp));
      inspections.add(inspection);
      if (inspection.status() == Status.OK) {
        good.add(stamp);
        photometry.add(inspection.photometry());
      }
    }
    Iterator<Score> scores = stages.score(good, photometry).iterator();
    List<Assessment> assessments = new ArrayList<>();
    for (Inspection inspection : inspections) {
      assessments.add(
          new Assessment(inspection, inspection.status() == Status.OK ? scores.next() : null));
    }
    return assessments;
  }
}
