package org.subdwarf.vo.table;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.votable.DataFormat;
import uk.ac.starlink.votable.UnifiedFitsTableWriter;
import uk.ac.starlink.votable.VOTableWriter;

/** The formats that tables are written in. Units, UCDs and descriptions travel where they can. */
public enum TableFormat {
  VOTABLE("application/x-votable+xml", "vot", "votable", "xml"),
  FITS("application/fits", "fits", "fit"),
  CSV("text/csv", "csv"),
  TSV("text/tab-separated-values", "tsv"),
  ECSV("text/x-ecsv", "ecsv"),
  PARQUET("application/vnd.apache.parquet", "parquet", "parq");

  private final String mediaType;
  private final List<String> extensions;

  TableFormat(String mediaType, String... extensions) {
    this.mediaType = mediaType;
    this.extensions = List.of(extensions);
  }

  /** The format that a file name's extension asks for. */
  public static Optional<TableFormat> ofFileName(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(format -> format.extensions.stream().anyMatch(end -> lower.endsWith("." + end)))
        .findFirst();
  }

  /** Without the dot. */
  public String extension() {
    return extensions.getFirst();
  }

  public String mediaType() {
    return mediaType;
  }

  /** Writes the table, and leaves the stream open. FITS goes through the rows twice. */
  public void write(StarTable table, OutputStream out) throws IOException {
    try (OutputStream buffered =
        new BufferedOutputStream(CloseShieldOutputStream.wrap(out), 1 << 16)) {
      switch (this) {
        case VOTABLE -> {
          VOTableWriter writer = new VOTableWriter(DataFormat.TABLEDATA, true);
          writer.setWriteDate(false);
          writer.writeStarTable(table, buffered);
        }
        case FITS -> {
          UnifiedFitsTableWriter writer = new UnifiedFitsTableWriter();
          writer.setAllowZeroLengthString(false); // astropy fails on a column of no width.
          writer.setWriteDate(false);
          writer.writeStarTable(table, buffered);
        }
        case CSV -> Csv.write(table, ',', buffered);
        case TSV -> Csv.write(table, '\t', buffered);
        case ECSV -> Ecsv.write(table, buffered);
        case PARQUET -> ParquetFiles.write(table, buffered);
      }
    }
  }
}
