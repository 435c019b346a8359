package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.pipeline.Pipeline;
import org.subdwarf.catalogs.pipeline.Sky;
import org.subdwarf.catalogs.results.ClassifiedTable;
import org.subdwarf.catalogs.results.ResultTable;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.Classifier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.StarTable;

@Command(
    name = "classify",
    description =
        "Classifies the stars of a table, or the stamps of a cube: one output row for each, in order.")
final class ClassifyCommand implements Callable<Integer> {
  @Parameters(arity = "0..1", paramLabel = "TABLE", description = "Positions, Gaia ids or names.")
  private @Nullable Path table;

  @Option(
      names = "--stamps",
      paramLabel = "CUBE.fits",
      description = "A cube of stamps, in place of a table.")
  private @Nullable Path stamps;

  @Option(
      names = "--frames",
      paramLabel = "DIR",
      description = "Use these SDSS frames alone, and no network.")
  private @Nullable Path frames;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The results: .vot, .fits, .csv, .tsv, .ecsv or .parquet.")
  private Path output;

  @Mixin private ColumnOptions columns;
  @Mixin private ModelOptions model;
  @Mixin private ArchiveOptions archive;

  private final ProgressPrinter progress = new ProgressPrinter();

  @Override
  public Integer call() throws IOException {
    if (Stream.of(stamps, frames, archive.folder).filter(Objects::nonNull).count() > 1) {
      throw new InputException(
          "--stamps, --frames and --archive each say where the pixels are: give only one.");
    }
    if (table != null && stamps == null) {
      return classifyTable(table, OutputFile.of(output, table));
    }
    if (stamps != null && table == null) {
      return classifyCube(stamps, OutputFile.of(output, stamps));
    }
    throw new InputException("Give either a TABLE or --stamps CUBE.fits.");
  }

  private int classifyTable(Path file, OutputFile out) throws IOException {
    UserTable input = UserTable.of(TableReader.read(file), columns.choice());
    ResultTable results = new ResultTable(input.targets().size());
    try (Sky sky = archive.sky(frames);
        Classifier classifier = model.open()) {
      new Pipeline(classifier, sky).classify(input.targets(), into(results));
      return write(input.table(), results, sky.simulated(), out);
    }
  }

  private int classifyCube(Path file, OutputFile out) throws IOException {
    try (Cube cube = Cube.open(file);
        Classifier classifier = model.open()) {
      UserTable input =
          cube.table()
              .map(rows -> UserTable.describingStamps(rows, columns.choice()))
              .orElseGet(() -> numbered(cube.size()));
      ResultTable results = new ResultTable(cube.size());
      Pipeline.classify(classifier, cube, input.targets(), into(results));
      return write(input.table(), results, cube.simulated(), out);
    }
  }

  private Pipeline.Sink into(ResultTable results) {
    return rows -> {
      for (StarRow row : rows) {
        results.add(row);
      }
      progress.show(results.funnel());
    };
  }

  private static int write(StarTable input, ResultTable results, boolean simulated, OutputFile out)
      throws IOException {
    out.write(new ClassifiedTable(input, results.finish()));
    return ProgressPrinter.conclude(results.funnel(), simulated);
  }

  private static UserTable numbered(int stamps) {
    RowListStarTable numbers =
        new RowListStarTable(
            new ColumnInfo[] {
              new ColumnInfo("stamp", Integer.class, "The stamp's place in the cube, from 1")
            });
    IntStream.rangeClosed(1, stamps).forEach(number -> numbers.addRow(new Object[] {number}));
    return new UserTable(numbers, Collections.nCopies(stamps, Target.UNKNOWN));
  }
}
