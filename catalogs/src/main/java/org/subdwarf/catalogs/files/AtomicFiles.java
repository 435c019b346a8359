package org.subdwarf.catalogs.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files so that a kill or a full disk leaves the old content or the new, never a part. */
public final class AtomicFiles {
  /** Ends the names of files still being written. */
  public static final String PARTIAL = ".partial";

  /** Makes a file at the given path. */
  public interface Maker {
    void make(Path file) throws IOException;
  }

  /** Writes a file's bytes. */
  public interface Content {
    void write(OutputStream out) throws IOException;
  }

  private AtomicFiles() {}

  public static void write(Path file, Content content) throws IOException {
    make(
        file,
        partial -> {
          try (OutputStream out =
              new BufferedOutputStream(Files.newOutputStream(partial), 1 << 16)) {
            content.write(out);
          }
        });
  }

  /** Has the file made under another name, forces it to disk, and renames it into place. */
  public static void make(Path file, Maker maker) throws IOException {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path partial = file.resolveSibling("." + file.getFileName() + "." + unique + PARTIAL);
    try {
      maker.make(partial);
      try (FileChannel channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
        channel.force(true);
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
