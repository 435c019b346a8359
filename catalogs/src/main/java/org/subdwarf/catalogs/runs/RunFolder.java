package org.subdwarf.catalogs.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.files.JsonFiles;
import org.subdwarf.catalogs.files.ProcessLock;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.table.Csv;
import org.subdwarf.vo.table.ParquetFiles;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableFormat;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.DescribedValue;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/** One run's files. Each is written whole and renamed into place; docs/data.md has the layout. */
final class RunFolder {
  /** What changes as a run goes. {@code open} is its visibility: whether it is to be published. */
  record Progress(RunState state, String message, Funnel funnel, boolean open) {
    Progress withOpen(boolean value) {
      return new Progress(state, message, funnel, value);
    }
  }

  private static final int STAMPS_PER_FOLDER = 1000;
  private static final String LOCK = "lock";
  private static final String INPUT = "input.vot";
  private static final String DECIMALS = "input-decimals.json";

  private final Path folder;
  private final Path publishedFile;

  RunFolder(Path folder, Path publishedFile) {
    this.folder = folder;
    this.publishedFile = publishedFile;
  }

  Path path() {
    return folder;
  }

  Path planFile() {
    return folder.resolve("plan.json");
  }

  /** Keeps a user's table, and beside it the decimals of its columns, which VOTable would lose. */
  void saveInput(StarTable table) throws IOException {
    AtomicFiles.write(folder.resolve(INPUT), out -> TableFormat.VOTABLE.write(table, out));
    JsonFiles.write(
        folder.resolve(DECIMALS),
        Stream.of(Tables.getColumnInfos(table))
            .map(column -> column.getAuxDatumValue(Csv.MIN_DECIMALS, Integer.class))
            .toList());
  }

  StarTable input() throws IOException {
    StarTable table = TableFiles.read(folder.resolve(INPUT), TableLimits.NONE);
    Integer[] decimals = JsonFiles.read(folder.resolve(DECIMALS), Integer[].class);
    for (int column = 0; column < decimals.length; column++) {
      if (decimals[column] != null) {
        table
            .getColumnInfo(column)
            .setAuxDatum(new DescribedValue(Csv.MIN_DECIMALS, decimals[column]));
      }
    }
    return table;
  }

  Path targets() {
    return folder.resolve("targets.jsonl");
  }

  Path slices() {
    return folder.resolve("selected");
  }

  Path matches(int part) {
    return folder.resolve("matched").resolve(part + ".jsonl");
  }

  Path results() {
    return folder.resolve("results.parquet");
  }

  void saveResults(StarTable table) throws IOException {
    AtomicFiles.make(results(), partial -> ParquetFiles.write(table, partial));
  }

  Path parts() {
    return folder.resolve("parts");
  }

  Path stamp(int index) {
    return folder
        .resolve("stamps")
        .resolve(Integer.toString(index / STAMPS_PER_FOLDER))
        .resolve((index + 1) + ".fits");
  }

  void createStampFolders(int targets) throws IOException {
    for (int index = 0; index < targets; index += STAMPS_PER_FOLDER) {
      Files.createDirectories(stamp(index).getParent());
    }
  }

  Plan plan() throws IOException {
    return JsonFiles.read(planFile(), Plan.class);
  }

  Progress progress() throws IOException {
    return JsonFiles.read(folder.resolve("progress.json"), Progress.class);
  }

  void save(Progress progress) throws IOException {
    JsonFiles.write(folder.resolve("progress.json"), progress);
  }

  boolean published() {
    return Files.exists(publishedFile);
  }

  /** Puts the results where TAP reads them. */
  void publish() throws IOException {
    AtomicFiles.make(publishedFile, partial -> Files.copy(results(), partial));
  }

  void withdraw() throws IOException {
    Files.deleteIfExists(publishedFile);
  }

  Optional<ResultFile> resultFile(boolean publishedCopy) throws IOException {
    Path file = publishedCopy ? publishedFile : results();
    try {
      FileTime written = Files.getLastModifiedTime(file);
      return Optional.of(new ResultFile(folder.getFileName().toString(), file, written));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  /** The sole right to change this run, which ends with the process; empty if another has it. */
  Optional<ProcessLock> tryLock() throws IOException {
    return ProcessLock.tryAcquire(folder.resolve(LOCK));
  }

  /** Takes that right, waiting out readers, who hold it for an instant. */
  ProcessLock lock() throws IOException {
    return ProcessLock.acquire(folder.resolve(LOCK), Duration.ofSeconds(1))
        .orElseThrow(() ->
            new InputException(
                "Run "
                    + folder.getFileName()
                    + " is still running. Cancel it, or wait for it to end."));
  }

  /** Without its plan the folder is no run, so a kill part-way leaves nothing visible. */
  void delete() throws IOException {
    withdraw();
    Files.deleteIfExists(planFile());
    PathUtils.deleteDirectory(folder);
  }

  /** Clears away a folder that has long been without a plan. */
  void deleteIfAbandoned() throws IOException {
    if (!Files.exists(planFile())
        && Files.getLastModifiedTime(folder)
            .toInstant()
            .isBefore(Instant.now().minus(Duration.ofHours(1)))) {
      delete();
    }
  }
}
