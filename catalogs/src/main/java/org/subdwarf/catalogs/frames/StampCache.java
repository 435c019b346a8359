package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * One archive's stamps on disk, within a limit. The least recently used go first. Several processes
 * may share the folder: files appear whole, and one that has vanished is simply fetched again.
 */
final class StampCache {
  /** Eviction frees this share of the limit, and each process counts again after filling it. */
  private static final double HEADROOM = 0.05;

  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

  private record Entry(Path file, long bytes, FileTime used) {}

  private final Path folder;
  private final long limitBytes;
  private long bytesUntilSweep;

  StampCache(Path folder, long limitBytes) {
    this.folder = folder;
    this.limitBytes = limitBytes;
  }

  /** Empty if the stamp is absent or unreadable. */
  Optional<StampFile> find(Field field, SkyPosition centre) {
    Path file = file(field, centre);
    if (!file.toFile().setLastModified(System.currentTimeMillis()) && !Files.exists(file)) {
      return Optional.empty();
    }
    try {
      return Optional.of(StampFile.load(file));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  void put(Field field, SkyPosition centre, StampFile stamp) throws IOException {
    if (stamp.sizeBytes() <= limitBytes) {
      makeRoom(stamp.sizeBytes());
      stamp.save(file(field, centre));
    }
  }

  /**
   * Gives a cached stamp a second name, which costs no space and outlives its eviction.
   *
   * @return false if it is not cached, or no link can be made there
   */
  boolean link(Field field, SkyPosition centre, Path link) {
    try {

      Files.createLink(link, file(field, centre));
      return true;
    } catch (IOException | UnsupportedOperationException e) {
      return false;
    }
  }

  private Path file(Field field, SkyPosition centre) {
    return folder
        .resolve(Integer.toString(field.run()))
        .resolve(field + "_" + centre.raDeg() + "_" + centre.decDeg() + ".fits");
  }

  private synchronized void makeRoom(int bytes) throws IOException {
    if (bytesUntilSweep < bytes) {
      bytesUntilSweep = Math.max(bytes, (long) (limitBytes * HEADROOM));
      List<Entry> entries = list();
      long total = entries.stream().mapToLong(Entry::bytes).sum();
      entries.sort(Comparator.comparing(Entry::used));
      for (int i = 0; i < entries.size() && total + bytesUntilSweep > limitBytes; i++) {
        Files.deleteIfExists(entries.get(i).file());
        total -= entries.get(i).bytes();
      }
    }
    bytesUntilSweep -= bytes;
  }

  /** Lists the stamps, and clears away what killed processes left half-written. */
  private List<Entry> list() throws IOException {
    List<Entry> entries = new ArrayList<>();
    Instant abandoned = Instant.now().minus(ABANDONED_AFTER);
    Files.walkFileTree(
        folder,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes found)
              throws IOException {
            if (file.toString().endsWith(".fits")) {
              entries.add(new Entry(file, found.size(), found.lastModifiedTime()));
            } else if (file.toString().endsWith(AtomicFiles.PARTIAL)
                && found.lastModifiedTime().toInstant().isBefore(abandoned)) {
              Files.deleteIfExists(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (e instanceof NoSuchFileException) {
              return FileVisitResult.CONTINUE;
            }
            throw e;
          }
        });
    return entries;
  }
}
