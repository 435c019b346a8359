package org.subdwarf.catalogs.tables;

import java.nio.file.Path;
import uk.ac.starlink.table.StarTable;

/** Reads users' tables for every entry point. It never follows a link inside a table. */
public final class TableReader {
  private TableReader() {}

  /** Returns a table with random access; throws InputException, naming the cause, on a bad one. */
  public static StarTable read(Path file) {
    throw new UnsupportedOperationException();
  }
}
