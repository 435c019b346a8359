package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.evaluate.Evaluation;
import org.subdwarf.model.evaluate.Evaluator;
import org.subdwarf.model.evaluate.Report;
import org.subdwarf.model.sample.Sample;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "evaluate",
    description = "Measures a model on labelled stars, and writes a report.")
final class EvaluateCommand implements Callable<Integer> {
  private static final int MAX_VIEWS = 50;

  @Mixin SampleOptions sample = new SampleOptions();
  @Mixin ModelOptions model = new ModelOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "The folder for the report, its plots and its figures (default: evaluation).")
  Path folder = Path.of("evaluation");

  @Option(
      names = "--split",
      paramLabel = "test|validation",
      description = "The stars to score. Choose between models on validation (default: test).")
  Evaluator.Split split = Evaluator.Split.TEST;

  @Option(
      names = "--views",
      paramLabel = "N",
      description = "The stamps to render of each star (default: 5).")
  int views = 5;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the rendering (default: 0).")
  long seed;

  @Override
  public Integer call() throws IOException {
    if (views < 1 || views > MAX_VIEWS) {
      throw new InputException("--views is " + views + "; expected 1 to " + MAX_VIEWS + ".");
    }
    System.setProperty("java.awt.headless", "true");
    Evaluation evaluation;
    try (Classifier classifier = model.open()) {
      Sample stars = sample.open(seed);
      makeFolder();
      evaluation = new Evaluator(classifier, System.err::println).evaluate(stars, split, views);
    }
    for (Map.Entry<String, byte[]> file : Report.files(evaluation).entrySet()) {
      AtomicFiles.write(folder.resolve(file.getKey()), out -> out.write(file.getValue()));
    }
    for (Evaluation.Figure figure : evaluation.figures()) {
      System.out.printf("%-54s %s%n", figure.label(), figure.estimate().text());
    }
    System.out.println(Evaluation.CAUTION);
    System.err.println("Wrote " + folder.resolve(Report.PAGE));
    return 0;
  }

  private void makeFolder() {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new InputException("Cannot make the folder " + folder + ". Name another with -o.", e);
    }
  }
}
