package org.subdwarf.vo.table;

import java.io.IOException;
import java.nio.file.Path;
import uk.ac.starlink.table.StarTable;

/** Parquet files that keep their columns' units, UCDs and descriptions (VOParquet). */
public final class ParquetFiles {
  private ParquetFiles() {}

  /** Streams the table's rows, in order, into the file. */
  public static void write(StarTable table, Path file) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** The whole table, with random access. */
  public static StarTable read(Path file) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** The file's columns and parameters, without its rows. */
  public static StarTable metadata(Path file) throws IOException {
    throw new UnsupportedOperationException();
  }
}
