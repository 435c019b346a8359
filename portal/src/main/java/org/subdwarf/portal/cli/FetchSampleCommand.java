package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.frames.StampCutter;
import org.subdwarf.catalogs.sample.PaperSample;
import org.subdwarf.catalogs.sample.SampleCube;
import org.subdwarf.model.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "fetch-sample",
    description =
        "Fetches the paper's training sample as a labelled cube for train. Repeat it to resume.")
final class FetchSampleCommand implements Callable<Integer> {
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "CUBE.fits",
      description = "The cube to write.")
  private Path output;

  @Option(
      names = "--per-class",
      paramLabel = "N",
      description =
          "The most stars of each class but the subdwarfs (default: 3000, as in the paper).")
  private int perClass = 3000;

  @Option(names = "--seed", paramLabel = "N", description = "Draws those stars (default: 1).")
  private long seed = 1;

  @Mixin private ArchiveOptions options;

  @Override
  public Integer call() throws IOException {
    if (perClass < 1) {
      throw new InputException("--per-class must be at least 1, not " + perClass + ".");
    }
    OutputFile.checkWritable(output);
    try (Archive archive = options.open();
        StampCutter cutter =
            StampCutter.ofArchive(
                archive.frameUrlTemplate(),
                options.data(archive).stampCache(archive.key()),
                options.settings())) {
      List<PaperSample.Labelled> stars =
          new PaperSample(archive, System.err::println).choose(perClass, seed);
      SampleCube.Outcome outcome =
          new SampleCube(cutter, System.err::println).write(stars, archive.simulated(), output);
      System.err.printf(
          Locale.ROOT,
          "Wrote %,d %sstamps to %s%n",
          outcome.written(),
          archive.simulated() ? "simulated " : "",
          output);
      if (outcome.unavailable() > 0) {
        System.err.printf(
            Locale.ROOT,
            "%,d stars are unavailable. Repeat the command to fetch only those.%n",
            outcome.unavailable());
      }
      return outcome.unavailable() == 0 ? 0 : 1;
    }
  }
}
