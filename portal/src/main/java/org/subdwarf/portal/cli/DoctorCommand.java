package org.subdwarf.portal.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.doctor.Doctor;
import org.subdwarf.catalogs.doctor.Finding;
import org.subdwarf.catalogs.doctor.Finding.Trial;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.render.Canvas;
import org.subdwarf.model.render.Psf;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Camera;
import org.subdwarf.model.stamp.Stamp;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "doctor",
    description =
        "Tries every configured query, a frame, the model and the GPU, and says what to mend.")
final class DoctorCommand implements Callable<Integer> {
  @Mixin private ArchiveOptions options;
  @Mixin private ModelOptions model;

  @Override
  public Integer call() throws IOException {
    List<Finding> findings = new ArrayList<>();
    try (Archive archive = options.open()) {
      findings.addAll(new Doctor(archive).examine());
    }
    findings.add(examineModel());
    findings.forEach(DoctorCommand::print);
    long broken = findings.stream().filter(finding -> !finding.works()).count();
    System.out.println(
        broken == 0
            ? "Every part works."
            : broken
                + " of "
                + findings.size()
                + " parts do not work. Change a setting with --set NAME=VALUE."
                + " Without a network, try `subdwarf demo`, or classify with --frames DIR.");
    return broken == 0 ? 0 : 1;
  }

  /** Runs the network on a synthetic star, on the device that a search would use. */
  private Finding examineModel() {
    List<String> notices = new ArrayList<>();
    Trial trial;
    try (Classifier classifier = Classifier.open(model.file, model.device, notices::add)) {
      Score score = classifier.assess(List.of(star())).getFirst().score();
      trial =
          new Trial(
              classifier.info().name(),
              score != null,
              (score != null ? "scored" : "did not score")
                  + " a test star on "
                  + classifier.device()
                  + ". "
                  + String.join(" ", notices));
    } catch (InputException | IllegalStateException | LinkageError e) {
      trial = new Trial("loading", false, String.valueOf(e.getMessage()));
    }
    return new Finding("Model and GPU", List.of(trial), "See --model, and try --device cpu.");
  }

  private static Stamp star() {
    RandomGenerator noise = new SplittableRandom(1);
    float[] pixels = new float[Stamp.LENGTH];
    for (Band band : Band.values()) {
      int start = band.ordinal() * Stamp.PLANE;
      for (int i = 0; i < Stamp.PLANE; i++) {
        pixels[start + i] = (float) noise.nextGaussian(0, Camera.skyNoise(band));
      }
      new Psf(3.3, 3, 1, 0)
          .draw(
              new Canvas(pixels, start, Stamp.SIDE, Stamp.SIDE),
              Stamp.CENTRE,
              Stamp.CENTRE,
              100,
              band,
              noise);
    }
    return new Stamp(pixels);
  }

  private static void print(Finding finding) {
    String verdict = finding.flawless() ? "ok  " : finding.works() ? "WARN" : "FAIL";
    System.out.println(verdict + " " + finding.part());
    for (Trial trial : finding.trials()) {
      System.out.println(
          "       "
              + trial.name()
              + (trial.passed() ? ": " : " failed: ")
              + trial.outcome().strip());
    }
    if (!finding.flawless()) {
      System.out.println("       " + finding.remedy());
    }
  }
}
