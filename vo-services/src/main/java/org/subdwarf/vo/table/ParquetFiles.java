package org.subdwarf.vo.table;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.commons.io.file.PathUtils;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/** Parquet files that keep their columns' units, UCDs and descriptions (VOParquet). */
public final class ParquetFiles {
  static final String METADATA_KEY = "IVOA.VOTable-Parquet.content";

  private ParquetFiles() {}

  /**
   * Streams the table's rows, in order, into the file. NaN becomes null. Names that differ only in
   * case get a suffix in Parquet's own schema, and are restored by reading.
   */
  public static void write(StarTable table, Path file) throws IOException {
    ColumnInfo[] infos = Tables.getColumnInfos(table);
    Path spill = Files.createTempDirectory("parquet");
    try (DuckDBConnection database = connect(spill.toString());
        Statement statement = database.createStatement()) {
      statement.execute("CREATE TABLE staged (" + definitions(infos) + ")");
      try (DuckDBAppender appender = database.createAppender("main", "staged");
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
                  literal(file.toAbsolutePath().toString()),
                  METADATA_KEY,
                  literal(EmbeddedMetadata.of(table))));
    } catch (SQLException e) {
      throw new IOException("Cannot write " + file + ": " + e.getMessage(), e);
    } finally {
      PathUtils.deleteDirectory(spill);
    }
  }

  static void write(StarTable table, OutputStream out) throws IOException {
    Path file = Files.createTempFile("table", ".parquet");
    try {
      write(table, file);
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

  /** A database of the caller's own. With no folder to spill into, it stays within its memory. */
  static DuckDBConnection connect(String spillFolder) throws SQLException {
    Properties settings = new Properties();
    settings.putAll(
        Map.of(
            "autoinstall_known_extensions",
            "false",
            "autoload_known_extensions",
            "false",
            "jdbc_stream_results",
            "true",
            "enable_external_file_cache",
            "false",
            "threads",
            "1",
            "memory_limit",
            "1GB",
            "temp_directory",
            spillFolder));
    return (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
  }

  static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  private static String definitions(ColumnInfo[] infos) {
    Set<String> taken = new HashSet<>();
    StringJoiner definitions = new StringJoiner(", ");
    for (ColumnInfo info : infos) {
      String name = info.getName();
      for (int n = 1; name.isEmpty() || !taken.add(name.toLowerCase(Locale.ROOT)); n++) {
        name = info.getName() + "_" + n;
      }
      definitions.add(
          '"' + name.replace("\"", "\"\"") + "\" " + ParquetType.sqlType(info.getContentClass()));
    }
    return definitions.toString();
  }
}
