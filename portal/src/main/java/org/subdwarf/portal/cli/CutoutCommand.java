package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.cutout.CutoutJob;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.pipeline.Sky;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.table.TableFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "cutout",
    description = "Cuts a stamp for each row of a table, in order, into a FITS cube.")
final class CutoutCommand implements Callable<Integer> {
  @Parameters(paramLabel = "TABLE", description = "Positions, Gaia ids or names.")
  private Path table;

  @Option(
      names = "--frames",
      paramLabel = "DIR",
      description = "Cut from the frames in this folder, with no network.")
  private @Nullable Path frames;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "CUBE.fits",
      description = "The cube, with the table as its extension.")
  private Path output;

  @Mixin private ColumnOptions columns;
  @Mixin private ArchiveOptions archive;

  @Override
  public Integer call() throws IOException {
    if (frames != null && archive.folder != null) {
      throw new InputException("--frames and --archive each say where the pixels are: give one.");
    }
    if (!TableFormat.ofFileName(output.toString()).equals(Optional.of(TableFormat.FITS))) {
      throw new InputException("A cube is a FITS file, so " + output + " must end in .fits.");
    }
    OutputFile.checkWritable(output, table);
    UserTable input = UserTable.of(TableReader.read(table), columns.choice());
    try (Sky sky = archive.sky(frames)) {
      CutoutJob job = new CutoutJob(input, sky);
      AtomicFiles.make(output, partial -> job.write(partial, new Progress(input.targets().size())));
      return conclude(job.statuses(), sky.simulated());
    }
  }

  private int conclude(Map<Status, Long> statuses, boolean simulated) {
    System.err.println(
        "Wrote "
            + output
            + (simulated ? " (simulated stars): " : ": ")
            + (statuses.isEmpty()
                ? "no rows"
                : statuses.entrySet().stream()
                    .map(count -> count.getValue() + " " + count.getKey().key())
                    .collect(Collectors.joining(", "))));
    if (statuses.keySet().stream().anyMatch(status -> status != Status.OK)) {
      System.err.println("A row without a stamp has zeros; its status_reason says why.");
    }
    return statuses.containsKey(Status.UNAVAILABLE) ? 1 : 0;
  }

  /** Reports every few seconds. */
  private static final class Progress implements java.util.function.IntConsumer {
    private final int total;
    private Instant printed = Instant.now();

    Progress(int total) {
      this.total = total;
    }

    @Override
    public void accept(int done) {
      if (printed.plusSeconds(3).isBefore(Instant.now())) {
        printed = Instant.now();
        System.err.printf(Locale.ROOT, "%,d of %,d stamps done%n", done, total);
      }
    }
  }
}
