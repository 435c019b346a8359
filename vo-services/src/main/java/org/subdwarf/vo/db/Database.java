package org.subdwarf.vo.db;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import uk.ac.starlink.table.StarTable;

/**
 * Tables that ADQL can query, in an in-memory DuckDB. Safe for many threads: a query sees a table
 * wholly before or wholly after a change.
 */
public final class Database implements AutoCloseable {
  /** Opens an empty database that can load files from under these folders only. */
  public Database(List<Path> folders, QueryLimits limits) {
    throw new UnsupportedOperationException();
  }

  /** Adds or replaces a table with the rows of Parquet files, matching columns by name. */
  public void load(TableDefinition table, List<Path> parquetFiles) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** Adds or replaces a table with these rows. */
  public void put(TableDefinition table, StarTable rows) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** Adds or replaces a table with the result of the caller's own, trusted, DuckDB SQL. */
  public void derive(TableDefinition table, String trustedSql) throws IOException {
    throw new UnsupportedOperationException();
  }

  public void remove(String name) throws IOException {
    throw new UnsupportedOperationException();
  }

  public List<TableDefinition> tables() {
    throw new UnsupportedOperationException();
  }

  /** Runs ADQL and returns at most so many rows, in memory, with their columns' metadata. */
  public StarTable query(String adql, long maxRows) throws IOException {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {
    throw new UnsupportedOperationException();
  }
}
