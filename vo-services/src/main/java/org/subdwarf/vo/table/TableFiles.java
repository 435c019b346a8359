package org.subdwarf.vo.table;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import uk.ac.starlink.fits.BintableStarTable;
import uk.ac.starlink.fits.FitsHeader;
import uk.ac.starlink.fits.FitsTableBuilder;
import uk.ac.starlink.fits.FitsUtil;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.StoragePolicy;
import uk.ac.starlink.table.TableFormatException;
import uk.ac.starlink.util.Compression;
import uk.ac.starlink.util.DataSource;
import uk.ac.starlink.votable.FitsPlusTableBuilder;

/**
 * Reads tables that are not trusted: VOTable, FITS, ECSV and Parquet, told apart by their content,
 * and gzipped or not. The result is in memory, with random access. A table that is malformed,
 * unsafe or past a limit gives a {@link TableFormatException} that says so.
 */
public final class TableFiles {
  private static final int INTRO_BYTES = 512;
  private static final Pattern XML = Pattern.compile("(\u00EF\u00BB\u00BF)?\\s*<[?!a-zA-Z]");
  private static final Pattern ECSV = Pattern.compile("(\u00EF\u00BB\u00BF)?# %ECSV");

  /** Reads a file that is in none of the self-describing formats. */
  @FunctionalInterface
  public interface OtherFormats {
    StarTable read(Path file) throws IOException;
  }

  private TableFiles() {}

  /** Reads to the end of the stream, and leaves it open. */
  public static StarTable read(InputStream in, TableLimits limits) throws IOException {
    return read(in, limits, TableFiles::refuse);
  }

  public static StarTable read(Path file, TableLimits limits) throws IOException {
    return read(file, limits, TableFiles::refuse);
  }

  public static StarTable read(InputStream in, TableLimits limits, OtherFormats others)
      throws IOException {
    return viaFile(in, limits, file -> read(file, limits, others));
  }

  public static StarTable read(Path file, TableLimits limits, OtherFormats others)
      throws IOException {
    if (!intro(file).startsWith("\u001F\u008B")) {
      return readUnpacked(file, limits, others);
    }
    try (InputStream packed = Files.newInputStream(file);
        InputStream in = new GZIPInputStream(packed, 1 << 16)) {
      return viaFile(in, limits, unpacked -> readUnpacked(unpacked, limits, others));
    } catch (ZipException | EOFException e) {
      throw new TableFormatException("The gzip file is damaged or cut short.", e);
    }
  }

  private static StarTable viaFile(InputStream in, TableLimits limits, OtherFormats reader)
      throws IOException {
    Path copy = Files.createTempFile("table", null);
    try {
      try (OutputStream out = Files.newOutputStream(copy)) {
        limits.bound(in).transferTo(out);
      }
      return reader.read(copy);
    } finally {
      Files.delete(copy);
    }
  }

  private static StarTable readUnpacked(Path file, TableLimits limits, OtherFormats others)
      throws IOException {
    String intro = intro(file);
    if (intro.startsWith("SIMPLE  =")) {
      // The file's own size is no measure here: images may come before the table.
      return readFits(file, limits);
    }
    limits.checkBytes(Files.size(file));
    if (intro.startsWith("PAR1")) {
      return ParquetFiles.read(file, limits);
    }
    if (XML.matcher(intro).lookingAt()) {
      try (InputStream in = Files.newInputStream(file)) {
        return VoDocument.read(in, limits).table();
      }
    }
    return ECSV.matcher(intro).lookingAt() ? Ecsv.read(file, limits) : others.read(file);
  }

  private static StarTable readFits(Path file, TableLimits limits) throws IOException {
    // Given a file, STIL would map it, and unmap it through sun.misc.Unsafe.
    DataSource source =
        new DataSource() {
          @Override
          protected InputStream getRawInputStream() throws IOException {
            return new BufferedInputStream(Files.newInputStream(file));
          }
        };
    source.setCompression(Compression.NONE);
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      MemoryTable table;
      try (StarTable stored =
          new FitsTableBuilder().makeStarTable(source, false, StoragePolicy.PREFER_MEMORY)) {
        table = MemoryTable.copyOf(stored, limits);
      }
      for (int i = 0; i < table.getColumnCount(); i++) {
        ColumnInfo column = table.getColumnInfo(i);
        if (column.getContentClass() == String.class
            && column.getAuxDatum(BintableStarTable.LONGOFF_INFO) != null) {
          table.makeSigned(i);
        }
      }
      if (FitsPlusTableBuilder.isMagic(source.getIntro())) {
        FitsHeader primary = FitsUtil.readHeader(in);
        EmbeddedMetadata.apply(in.readNBytes(primary.getRequiredIntValue("NAXIS1")), table);
      }
      return table;
    } catch (TableLimits.Exceeded e) {
      throw e;
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      // A damaged array descriptor makes STIL ask for more memory than there is, in one piece.
      throw new TableFormatException(
          "The FITS file holds no table, or is damaged or cut short: " + e.getMessage(), e);
    } finally {
      source.close();
    }
  }

  /** The first bytes, one to a character. */
  private static String intro(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(INTRO_BYTES), StandardCharsets.ISO_8859_1);
    }
  }

  private static StarTable refuse(Path file) throws IOException {
    throw new TableFormatException(
        Files.size(file) == 0
            ? "The file is empty."
            : "This is not a VOTable, FITS, ECSV or Parquet file.");
  }
}
