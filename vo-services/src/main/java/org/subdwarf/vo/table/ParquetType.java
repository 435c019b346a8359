package org.subdwarf.vo.table;

import java.lang.reflect.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;
import org.jspecify.annotations.Nullable;

/** How a column's Java class is held in DuckDB, and so in Parquet. */
enum ParquetType {
  BOOLEAN(Boolean.class, boolean[].class),
  TINYINT(Byte.class, byte[].class),
  SMALLINT(Short.class, short[].class),
  INTEGER(Integer.class, int[].class),
  BIGINT(Long.class, long[].class),
  FLOAT(Float.class, float[].class),
  DOUBLE(Double.class, double[].class),
  VARCHAR(String.class, String[].class);

  private final Class<?> scalar;
  private final Class<?> array;

  ParquetType(Class<?> scalar, Class<?> array) {
    this.scalar = scalar;
    this.array = array;
  }

  /** The SQL type for a Java class. What has no match is held as text. */
  static String sqlType(Class<?> type) {
    for (ParquetType known : values()) {
      if (type == known.scalar || type == known.array) {
        return known + (type.isArray() ? "[]" : "");
      }
    }
    return "VARCHAR";
  }

  /** The Java class that loses nothing of an SQL type, but for any {@link #misfit}. */
  static Class<?> javaClass(String sqlType) {
    for (ParquetType known : values()) {
      if (sqlType.equals(known.name()) || sqlType.equals(known + "[]")) {
        return sqlType.endsWith("]") ? known.array : known.scalar;
      }
    }
    return switch (sqlType) {
      case "UTINYINT" -> Short.class;
      case "USMALLINT" -> Integer.class;
      case "UINTEGER", "UBIGINT" -> Long.class;
      default -> sqlType.matches("DECIMAL\\(\\d+,[1-9]\\d*\\)") ? Double.class : String.class;
    };
  }

  /** An SQL condition on the cells that the type's Java class cannot hold, if there can be any. */
  static @Nullable String misfit(String sqlType, String column) {
    return switch (sqlType) {
      case "UBIGINT" -> column + " > " + Long.MAX_VALUE;
      case "BOOLEAN[]", "TINYINT[]", "SMALLINT[]", "INTEGER[]", "BIGINT[]" ->
          "list_count(%1$s) < len(%1$s)".formatted(column);
      default -> null;
    };
  }

  /** Appends a cell to a column of the given class. NaN is held as null. */
  static void append(DuckDBAppender row, Class<?> type, @Nullable Object cell) throws SQLException {
    if (cell == null) {
      row.appendNull();
    } else if (type == Double.class || type == Float.class) {
      double value = ((Number) cell).doubleValue();
      if (Double.isNaN(value)) {
        row.appendNull();
      } else if (type == Double.class) {
        row.append(value);
      } else {
        row.append((float) value);
      }
    } else if (type == Long.class) {
      row.append(((Number) cell).longValue());
    } else if (type == Integer.class) {
      row.append(((Number) cell).intValue());
    } else if (type == Short.class) {
      row.append(((Number) cell).shortValue());
    } else if (type == Byte.class) {
      row.append(((Number) cell).byteValue());
    } else if (type == Boolean.class) {
      row.append((Boolean) cell);
    } else if (type.isArray() && !sqlType(type).equals("VARCHAR")) {
      row.append(
          IntStream.range(0, Array.getLength(cell)).mapToObj(i -> Array.get(cell, i)).toList());
    } else {
      row.append(cell.equals('\0') ? "" : cell.toString());
    }
  }

  /** A cell of the current row, whose column counts from 1. */
  static @Nullable Object cell(ResultSet row, int column, Class<?> type) throws SQLException {
    Object cell = row.getObject(column);
    if (cell == null || !type.isArray()) {
      return cell;
    }
    Object[] items = (Object[]) ((java.sql.Array) cell).getArray();
    Object array = Array.newInstance(type.getComponentType(), items.length);
    for (int i = 0; i < items.length; i++) {
      if (items[i] != null) {
        Array.set(array, i, items[i]);
      } else if (type == double[].class || type == float[].class) {
        Array.setFloat(array, i, Float.NaN);
      }
    }
    return array;
  }
}
