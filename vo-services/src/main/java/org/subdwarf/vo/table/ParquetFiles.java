package org.subdwarf.vo.table;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.subdwarf.vo.adql.Names;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/** Parquet files that keep their columns' units, UCDs and descriptions (VOParquet). */
public final class ParquetFiles {
  static final String METADATA_KEY = "IVOA.VOTable-Parquet.content";

  /** A table of more cells is staged in a database of its own, which can spill to disk. */
  private static final long MAX_SHARED_CELLS = 200_000;

  /** Such a database may take 1 GB, and any visitor can ask for a download. */
  private static final Semaphore DOWNLOADS_STAGED = new Semaphore(2, true);

  private ParquetFiles() {}

  /**
   * Streams the table's rows, in order, into the file. NaN becomes null. Names that differ only in
   * case get a suffix in Parquet's own schema, and are restored by reading.
   */
  public static void write(StarTable table, Path file) throws IOException {
    long cells = table.getRowCount() * table.getColumnCount();
    write(table, file, cells >= 0 && cells <= MAX_SHARED_CELLS);
  }

  private static void write(StarTable table, Path file, boolean shared) throws IOException {
    ColumnInfo[] infos = Tables.getColumnInfos(table);
    Path spill = Files.createTempDirectory("parquet");
    try (DuckDBConnection database =
            shared ? ParquetEngine.shared() : ParquetEngine.own(spill.toString());
        Statement statement = database.createStatement()) {
      statement.execute("CREATE TEMP TABLE staged (" + definitions(infos) + ")");
      try (DuckDBAppender appender = database.createAppender("temp", "main", "staged");
          RowSequence rows = table.getRowSequence()) {
        while (rows.next()) {
          Object[] row = rows.getRow();
          appender.beginRow();
          for (int i = 0; i < infos.length; i++) {
            ParquetType.append(appender, infos[i].getContentClass(), row[i]);
          }
          appender.endRow();
        }
        appender.flush();
      }
      statement.execute(
          """
          COPY staged TO %s (FORMAT parquet, ROW_GROUP_SIZE 32768, USE_TMP_FILE false,
            KV_METADATA {'IVOA.VOTable-Parquet.version': '1.0', '%s': %s})
          """
              .formatted(
                  Names.literal(file.toAbsolutePath().toString()),
                  METADATA_KEY,
                  Names.literal(EmbeddedMetadata.of(table))));
    } catch (SQLException e) {
      throw new IOException("Cannot write " + file + ": " + e.getMessage(), e);
    } finally {
      PathUtils.deleteDirectory(spill);
    }
  }

  static void write(StarTable table, OutputStream out) throws IOException {
    Path file = Files.createTempFile("table", ".parquet");
    try {
      DOWNLOADS_STAGED.acquireUninterruptibly();
      try {
        write(table, file, false);
      } finally {
        DOWNLOADS_STAGED.release();
      }
      Files.copy(file, out);
    } finally {
      Files.deleteIfExists(file);
    }
  }

  /** The whole table, with random access. */
  public static StarTable read(Path file) throws IOException {
    return read(file, TableLimits.NONE);
  }

  static StarTable read(Path file, TableLimits limits) throws IOException {
    return MemoryTable.copyOf(ParquetTable.open(file, limits), limits);
  }

  /**
   * The table without random access, in little memory: each row sequence reads the file anew, and
   * must be closed.
   */
  public static StarTable stream(Path file) throws IOException {
    return ParquetTable.open(file, TableLimits.NONE);
  }

  /** The file's columns and parameters, without its rows. */
  public static StarTable metadata(Path file) throws IOException {
    return MemoryTable.like(stream(file), TableLimits.NONE);
  }

  private static String definitions(ColumnInfo[] infos) {
    List<String> names = Names.stored(List.of(infos));
    return IntStream.range(0, infos.length)
        .mapToObj(i -> names.get(i) + " " + ParquetType.sqlType(infos[i].getContentClass()))
        .collect(Collectors.joining(", "));
  }
}
