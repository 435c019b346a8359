package org.subdwarf.vo.db;

import java.io.IOException;
import java.lang.reflect.Array;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBPreparedStatement;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.Type;
import org.subdwarf.vo.adql.TypedColumn;
import uk.ac.starlink.table.RowSequence;

/** Reads a result's rows straight from the database's vectors. */
public final class Cursor implements RowSequence {
  private final DuckDBPreparedStatement statement;
  private final DuckDBChunkedResult chunks;
  private final Type[] types;
  private final DuckDBReadableVector[] vectors;
  private long remaining;
  private long row;
  private long rowsInChunk;

  Cursor(DuckDBConnection connection, List<TypedColumn> columns, long rowCount) throws IOException {
    types = columns.stream().map(TypedColumn::type).toArray(Type[]::new);
    vectors = new DuckDBReadableVector[types.length];
    remaining = rowCount;
    // The vector reader knows no lists, so they travel as text.
    String items =
        columns.stream()
            .map(c -> c.type().isArray() ? "CAST(" + c.sql() + " AS VARCHAR)" : c.sql())
            .collect(Collectors.joining(", "));
    try {
      statement = connection.prepare("SELECT " + items + " FROM temp.main." + QueryResult.TABLE);
      chunks = statement.query();
    } catch (SQLException e) {
      throw new IOException("Cannot read a query's result", e);
    }
  }

  @Override
  public boolean next() throws IOException {
    if (remaining == 0) {
      return false;
    }
    remaining--;
    row++;
    while (row >= rowsInChunk) {
      // DuckDB reports a failure here as the end of the rows.
      if (!chunks.nextChunk()) {
        throw new IOException("A query's result ended " + (remaining + 1) + " rows early");
      }
      row = 0;
      rowsInChunk = chunks.chunk().rowCount();
      Arrays.setAll(vectors, chunks.chunk()::vector);
    }
    return true;
  }

  public boolean isNull(int column) {
    return vectors[column].isNull(row);
  }

  public long getLong(int column) {
    return vectors[column].getLong(row, 0);
  }

  public float getFloat(int column) {
    return vectors[column].getFloat(row, Float.NaN);
  }

  public double getDouble(int column) {
    return vectors[column].getDouble(row, Double.NaN);
  }

  @Override
  public @Nullable Object getCell(int column) {
    DuckDBReadableVector vector = vectors[column];
    if (vector.isNull(row)) {
      return null;
    }
    return switch (types[column]) {
      case BOOLEAN -> vector.getBoolean(row);
      case SHORT -> vector.getShort(row);
      case INT -> vector.getInt(row);
      case LONG -> vector.getLong(row);
      case FLOAT -> vector.getFloat(row);
      case DOUBLE -> vector.getDouble(row);
      case TEXT, UNICODE, TIMESTAMP, NULL -> vector.getString(row);
      default -> array(types[column], StringUtils.split(vector.getString(row), "[, ]"));
    };
  }

  @Override
  public @Nullable Object[] getRow() {
    @Nullable Object[] cells = new Object[types.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = getCell(i);
    }
    return cells;
  }

  @Override
  public void close() throws IOException {
    try (statement) {
      chunks.close();
    } catch (SQLException e) {
      throw new IOException("Cannot close a query's result", e);
    }
  }

  private static Object array(Type type, String[] words) {
    Object array = Array.newInstance(type.javaClass().componentType(), words.length);
    for (int i = 0; i < words.length; i++) {
      String word = words[i].replace("inf", "Infinity");
      boolean blank = word.equals("NULL") || word.endsWith("nan");
      switch (array) {
        case short[] values -> values[i] = blank ? Short.MIN_VALUE : Short.parseShort(word);
        case int[] values -> values[i] = blank ? Integer.MIN_VALUE : Integer.parseInt(word);
        case long[] values -> values[i] = blank ? Long.MIN_VALUE : Long.parseLong(word);
        case float[] values -> values[i] = blank ? Float.NaN : Float.parseFloat(word);
        default -> Array.setDouble(array, i, blank ? Double.NaN : Double.parseDouble(word));
      }
    }
    return array;
  }
}
