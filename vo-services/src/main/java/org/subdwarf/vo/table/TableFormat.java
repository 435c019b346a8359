package org.subdwarf.vo.table;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import uk.ac.starlink.table.StarTable;

/** The formats that tables are written in. Units, UCDs and descriptions travel where they can. */
public enum TableFormat {
  VOTABLE,
  FITS,
  CSV,
  TSV,
  ECSV,
  PARQUET;

  /** The format that a file name's extension asks for. */
  public static Optional<TableFormat> ofFileName(String name) {
    throw new UnsupportedOperationException();
  }

  /** Without the dot. */
  public String extension() {
    throw new UnsupportedOperationException();
  }

  public String mediaType() {
    throw new UnsupportedOperationException();
  }

  /** Writes the table, and leaves the stream open. */
  public void write(StarTable table, OutputStream out) throws IOException {
    throw new UnsupportedOperationException();
  }
}
