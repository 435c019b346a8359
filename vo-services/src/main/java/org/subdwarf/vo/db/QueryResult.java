package org.subdwarf.vo.db;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.duckdb.DuckDBConnection;
import org.subdwarf.vo.adql.TypedColumn;
import uk.ac.starlink.table.AbstractStarTable;
import uk.ac.starlink.table.ColumnInfo;

/**
 * A query's finished result, which the database holds within its memory limit until this is closed.
 * It can be read many times, by one reader at a time.
 */
public final class QueryResult extends AbstractStarTable implements AutoCloseable {
  static final String TABLE = "query_result";

  private final DuckDBConnection connection;
  private final List<TypedColumn> columns;
  private final long rowCount;
  private final boolean overflowed;

  /** Takes over the connection, whose temporary table has at most one row too many. */
  QueryResult(
      DuckDBConnection connection, List<TypedColumn> columns, long foundRows, long maxRows) {
    this.connection = connection;
    this.columns = columns;
    rowCount = Math.min(maxRows, foundRows);
    overflowed = foundRows > maxRows;
    setName("result");
  }

  public List<TypedColumn> columns() {
    return columns;
  }

  /** Whether the query has more rows than were allowed. */
  public boolean overflowed() {
    return overflowed;
  }

  @Override
  public int getColumnCount() {
    return columns.size();
  }

  @Override
  public long getRowCount() {
    return rowCount;
  }

  @Override
  public ColumnInfo getColumnInfo(int column) {
    return columns.get(column).info();
  }

  @Override
  public Cursor getRowSequence() throws IOException {
    return new Cursor(connection, columns, rowCount);
  }

  @Override
  public void close() throws IOException {
    try {
      connection.close();
    } catch (SQLException e) {
      throw new IOException("Cannot release a query's result", e);
    }
  }
}
