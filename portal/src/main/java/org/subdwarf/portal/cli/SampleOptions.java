package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.training.Samples;
import org.subdwarf.model.InputException;
import org.subdwarf.model.sample.Sample;
import picocli.CommandLine.Option;

/** Chooses the labelled stars to train or evaluate on. */
final class SampleOptions {
  @Option(
      names = "--labels",
      paramLabel = "TABLE",
      description = "Stars to render, with columns label, u, g, r, i and z. Needs --frames.")
  @Nullable Path labels;

  @Option(
      names = "--frames",
      paramLabel = "DIR",
      description = "SDSS frames, whose sky the stars are rendered on.")
  @Nullable Path frames;

  @Option(
      names = "--stamps",
      paramLabel = "CUBE.fits",
      description = "A cube whose table has a label column, in place of --labels.")
  @Nullable Path stamps;

  @Option(
      names = "--split-seed",
      paramLabel = "N",
      description = "Deals the stars 6:2:2 if there is no split column (default: 1).")
  long splitSeed = 1;

  /** The seed draws the views of the stars. It moves no star and no sky between splits. */
  Sample open(long seed) throws IOException {
    if (stamps != null && labels == null && frames == null) {
      return Samples.ofCube(stamps, splitSeed, seed);
    }
    if (stamps == null && labels != null && frames != null) {
      return Samples.rendered(labels, frames, splitSeed, seed);
    }
    throw new InputException(
        "Give either --labels TABLE with --frames DIR, to render stars, or --stamps CUBE.fits.");
  }
}
