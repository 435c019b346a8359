package org.subdwarf.catalogs.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.file.PathUtils;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.files.JsonFiles;
import org.subdwarf.catalogs.files.ProcessLock;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.model.InputException;

/** One run's files. Each is written whole and renamed into place; docs/data.md has the layout. */
final class RunFolder {
  /** What changes as a run goes. {@code open} is its visibility: whether it is to be published. */
  record Progress(RunState state, String message, Funnel funnel, boolean open) {
    Progress withOpen(boolean value) {
      return new Progress(state, message, funnel, value);
    }
  }

  private static final int STAMPS_PER_FOLDER = 1000;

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

  Path input() {
    return folder.resolve("input.vot");
  }

  Path targets() {
    return folder.resolve("targets.jsonl");
  }

  Path matches(int part) {
    return folder.resolve("matched").resolve(part + ".jsonl");
  }

  Path results() {
    return folder.resolve("results.parquet");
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
    return ProcessLock.tryAcquire(folder.resolve("lock"));
  }

  /** Takes that right, waiting out readers, who hold it for an instant. */
  ProcessLock lock() throws IOException {
    for (int attempt = 0; attempt < 50; attempt++) {
      Optional<ProcessLock> lock = tryLock();
      if (lock.isPresent()) {
        return lock.get();
      }
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
    throw new InputException(
        "Run " + folder.getFileName() + " is still running. Cancel it, or wait for it to end.");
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
