package org.subdwarf.catalogs.training;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.model.InputException;
import org.subdwarf.model.render.Renderer;
import org.subdwarf.model.sample.Examples;
import org.subdwarf.model.sample.RenderedExamples;
import org.subdwarf.model.sample.Sample;
import org.subdwarf.model.sample.StampExamples;
import uk.ac.starlink.table.StarTable;

/**
 * Labelled samples from users' files. A table's {@code split} column is obeyed; without one, the
 * split seed deals the stars 6:2:2. The other seed draws the views, and moves no star between
 * splits.
 */
public final class Samples {
  private Samples() {}

  /** Labelled magnitudes on real sky. No two splits share a pixel of sky, a PSF or a seed. */
  public static Sample rendered(Path labels, Path frames, long splitSeed, long seed)
      throws IOException {
    var table = new LabelTable(labels, TableReader.read(labels), splitSeed, false);
    table.requireMagnitudes();
    RealSky sky = RealSky.read(frames);
    Renderer training = sky.renderer(Split.TRAIN);
    Function<Split, Examples> heldOut =
        split ->
            RenderedExamples.heldOut(table.stars(split), sky.renderer(split), seedOf(split, seed));
    return new Sample(
        RenderedExamples.forTraining(table.stars(Split.TRAIN), training, seedOf(Split.TRAIN, seed)),
        heldOut.apply(Split.VALIDATION),
        heldOut.apply(Split.TEST),
        String.format(
            Locale.ROOT,
            "Rendered stamps. The labels and magnitudes are those of the stars in %s: %s. Their"
                + " images are simulated, with Moffat PSFs and those of %d stars in the frames, on"
                + " sky from SDSS fields %s. The splits share no sky.",
            labels.getFileName(),
            table.counts(),
            training.realPsfCount(),
            sky.fields().stream().map(Field::toString).collect(Collectors.joining(", "))));
  }

  /** A cube with a {@code label} column. It stays open for as long as the program runs. */
  public static Sample ofCube(Path file, long splitSeed, long seed) throws IOException {
    Cube cube = Cube.open(file);
    StarTable rows =
        cube.table()
            .orElseThrow(() ->
                new InputException(
                    file
                        + " has no table of labels. Make it with `subdwarf cutout` from a table"
                        + " that has a \"label\" column."));
    var table = new LabelTable(file, rows, splitSeed, cube.simulated());
    Function<Split, Examples> examples =
        split -> {
          int[] indices = table.rows(split);
          return new StampExamples(
              table.stars(split), i -> cube.stamp(indices[i]), seedOf(split, seed));
        };
    return new Sample(
        examples.apply(Split.TRAIN),
        examples.apply(Split.VALIDATION),
        examples.apply(Split.TEST),
        (cube.simulated() ? "The simulated stamps of " : "The stamps of ")
            + file.getFileName()
            + ", as they are: "
            + table.counts()
            + ".");
  }

  private static long seedOf(Split split, long seed) {
    return seed * Split.values().length + split.ordinal();
  }
}
