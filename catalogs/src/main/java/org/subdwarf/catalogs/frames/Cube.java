package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.stamp.Stamp;
import uk.ac.starlink.table.StarTable;

/** A FITS cube of stamps, read as it is needed. Safe for many threads. */
public final class Cube implements AutoCloseable {
  /** Throws InputException, naming the cause, if the file is no cube. */
  public static Cube open(Path file) {
    throw new UnsupportedOperationException();
  }

  /** Streams stamps into a cube, with a table extension that has a row for each. */
  public static void write(
      int count, Iterator<Stamp> stamps, @Nullable StarTable table, OutputStream out)
      throws IOException {
    throw new UnsupportedOperationException();
  }

  public int size() {
    throw new UnsupportedOperationException();
  }

  public Stamp stamp(int index) {
    throw new UnsupportedOperationException();
  }

  public Optional<StarTable> table() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {
    throw new UnsupportedOperationException();
  }
}
