package org.subdwarf.catalogs.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** A lock among processes and threads, which a kill releases. */
public final class ProcessLock implements Closeable {
  // Closing any channel to a file drops this process's lock on it, so a held one is never reopened.
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private ProcessLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Empty if another still holds it after so long. */
  public static Optional<ProcessLock> acquire(Path file, Duration patience) throws IOException {
    long deadline = System.nanoTime() + patience.toNanos();
    Optional<ProcessLock> lock = tryAcquire(file);
    while (lock.isEmpty() && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
      lock = tryAcquire(file);
    }
    return lock;
  }

  /** Empty if another holds it. */
  public static Optional<ProcessLock> tryAcquire(Path file) throws IOException {
    if (!HELD.add(file)) {
      return Optional.empty();
    }
    ProcessLock lock;
    try {
      lock =
          new ProcessLock(
              file, FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
    } catch (IOException e) {
      HELD.remove(file);
      throw e;
    }
    boolean acquired = false;
    try {
      acquired = lock.channel.tryLock() != null;
      return acquired ? Optional.of(lock) : Optional.empty();
    } finally {
      if (!acquired) {
        lock.close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      HELD.remove(file);
    }
  }
}
