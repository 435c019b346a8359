package org.subdwarf.catalogs.tables;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.StarTable;

/**
 * Reads users' tables for every entry point: VOTable, FITS, ECSV, Parquet and delimited text, told
 * apart by content. It never follows a link inside a table.
 */
public final class TableReader {
  private static final TableLimits LIMITS = TableLimits.DEFAULT;

  private TableReader() {}

  /** Returns a table with random access; throws InputException, naming the cause, on a bad one. */
  public static StarTable read(Path file) {
    if (!Files.exists(file) || Files.isDirectory(file)) {
      String cause = Files.exists(file) ? "it is a folder." : "there is no such file.";
      throw new InputException("Cannot read " + file + ": " + cause);
    }
    try {
      if (Files.isRegularFile(file)) {
        return TableFiles.read(file, LIMITS, TableReader::readText);
      }
      try (InputStream pipe = Files.newInputStream(file)) {
        return read(pipe, file.toString());
      }
    } catch (IOException e) {
      throw unreadable(file.toString(), e);
    }
  }

  /**
   * Like {@link #read(Path)}, for an upload. Leaves the stream open.
   *
   * @param name what messages call the table
   */
  public static StarTable read(InputStream in, String name) {
    try {
      return TableFiles.read(in, LIMITS, TableReader::readText);
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  private static StarTable readText(Path file) throws IOException {
    return TextTable.read(file, LIMITS);
  }

  private static InputException unreadable(String name, IOException e) {
    String cause = e instanceof AccessDeniedException ? "Permission is denied." : e.getMessage();
    return new InputException("Cannot read " + name + ". " + cause, e);
  }
}
