package org.subdwarf.vo.table;

import java.sql.SQLException;
import java.util.Properties;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/**
 * The DuckDB databases that read and write Parquet. Starting one takes longer than handling a small
 * file, so our own files share one. A stranger's gets its own, as a fatal error would end it for
 * everybody.
 */
final class ParquetEngine {
  private static @Nullable DuckDBConnection shared;

  private ParquetEngine() {}

  /** A connection of the caller's own, whose temporary tables no other sees. */
  static synchronized DuckDBConnection shared() throws SQLException {
    if (shared == null) {
      shared = own("");
    }
    return shared.duplicate();
  }

  /** A database of the caller's own. With no folder to spill into, it stays within its memory. */
  static DuckDBConnection own(String spillFolder) throws SQLException {
    Properties settings = new Properties();
    settings.setProperty("autoinstall_known_extensions", "false");
    settings.setProperty("autoload_known_extensions", "false");
    settings.setProperty("jdbc_stream_results", "true");
    settings.setProperty("enable_external_file_cache", "false");
    settings.setProperty("threads", "1");
    settings.setProperty("memory_limit", "1GB");
    settings.setProperty("temp_directory", spillFolder);
    return (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
  }
}
