package org.subdwarf.vo.table;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.Names;
import uk.ac.starlink.table.AbstractStarTable;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.TableFormatException;

/** A Parquet file whose rows are read as they are asked for. */
final class ParquetTable extends AbstractStarTable {

  private final boolean trusted;
  private final String source;
  private final List<ColumnInfo> columns;
  private final long rowCount;

  private ParquetTable(boolean trusted, String source, List<ColumnInfo> columns, long rowCount) {
    this.trusted = trusted;
    this.source = source;
    this.columns = columns;
    this.rowCount = rowCount;
  }

  static ParquetTable open(Path file, TableLimits limits) throws IOException {
    boolean trusted = limits.equals(TableLimits.NONE);
    // DuckDB takes a path as a pattern.
    String path = Names.literal(file.toRealPath().toString().replaceAll("[*?\\[]", "[$0]"));
    String source = "read_parquet(" + path + ", hive_partitioning = false)";
    try (Connection database = connect(trusted);
        Statement sql = database.createStatement()) {
      limits.checkBytes(
          number(sql, "SELECT sum(total_uncompressed_size) FROM parquet_metadata(" + path + ")"));
      long rowCount = number(sql, "SELECT num_rows FROM parquet_file_metadata(" + path + ")");
      Map<String, String> types = new LinkedHashMap<>();
      try (ResultSet column = sql.executeQuery("DESCRIBE FROM " + source)) {
        while (column.next()) {
          types.put(column.getString(1), column.getString(2));
        }
      }
      List<ColumnInfo> columns = new ArrayList<>();
      for (var column : types.entrySet()) {
        String misfit = ParquetType.misfit(column.getValue(), "#" + (columns.size() + 1));
        boolean fits =
            misfit == null
                || number(sql, "SELECT count(*) FROM " + source + " WHERE " + misfit) == 0;
        Class<?> type = fits ? ParquetType.javaClass(column.getValue()) : String.class;
        columns.add(new ColumnInfo(column.getKey(), type, null));
      }
      ParquetTable table = new ParquetTable(trusted, source, columns, rowCount);
      try (ResultSet xml =
          sql.executeQuery(
              "SELECT value FROM parquet_kv_metadata(%s) WHERE key = '%s'"
                  .formatted(path, ParquetFiles.METADATA_KEY))) {
        if (xml.next()) {
          EmbeddedMetadata.apply(xml.getBytes(1), table);
        }
      }
      return table;
    } catch (SQLException e) {
      throw damaged(e);
    }
  }

  @Override
  public int getColumnCount() {
    return columns.size();
  }

  @Override
  public ColumnInfo getColumnInfo(int column) {
    return columns.get(column);
  }

  @Override
  public long getRowCount() {
    return rowCount;
  }

  @Override
  public RowSequence getRowSequence() throws IOException {
    StringJoiner query = new StringJoiner(", ", "SELECT ", " FROM " + source);
    for (int i = 0; i < columns.size(); i++) {
      query.add("#" + (i + 1) + "::" + ParquetType.sqlType(columns.get(i).getContentClass()));
    }
    try {
      Connection database = connect(trusted);
      try {
        return new Rows(database, database.createStatement().executeQuery(query.toString()));
      } catch (SQLException e) {
        database.close();
        throw e;
      }
    } catch (SQLException e) {
      throw damaged(e);
    }
  }

  private static Connection connect(boolean trusted) throws SQLException {
    return trusted ? ParquetEngine.shared() : ParquetEngine.own("");
  }

  private static long number(Statement sql, String query) throws SQLException {
    try (ResultSet result = sql.executeQuery(query)) {
      return result.next() ? result.getLong(1) : 0;
    }
  }

  private static TableFormatException damaged(SQLException e) {
    String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
    return new TableFormatException("The Parquet file is damaged or cut short: " + cause, e);
  }

  private final class Rows implements RowSequence {
    private final Connection database;
    private final ResultSet result;
    private long read;

    Rows(Connection database, ResultSet result) {
      this.database = database;
      this.result = result;
    }

    @Override
    public boolean next() throws IOException {
      try {
        if (result.next()) {
          read++;
          return true;
        }
        // A streamed result can end early without an error.
        if (read < rowCount) {
          throw new SQLException("it gave " + read + " of its " + rowCount + " rows");
        }
        return false;
      } catch (SQLException e) {
        throw damaged(e);
      }
    }

    @Override
    public @Nullable Object getCell(int column) throws IOException {
      try {
        return ParquetType.cell(result, column + 1, columns.get(column).getContentClass());
      } catch (SQLException e) {
        throw damaged(e);
      }
    }

    @Override
    public @Nullable Object[] getRow() throws IOException {
      @Nullable Object[] row = new Object[columns.size()];
      for (int i = 0; i < row.length; i++) {
        row[i] = getCell(i);
      }
      return row;
    }

    @Override
    public void close() throws IOException {
      try {
        database.close();
      } catch (SQLException e) {
        throw new IOException(e);
      }
    }
  }
}
