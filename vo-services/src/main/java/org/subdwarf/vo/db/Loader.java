package org.subdwarf.vo.db;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.Names;
import org.subdwarf.vo.adql.Table;
import org.subdwarf.vo.adql.Type;
import org.subdwarf.vo.adql.TypedColumn;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.StarTable;

/**
 * Makes tables through one connection. NaN is stored as NULL, which is what it means in VOTable.
 */
record Loader(DuckDBConnection connection) {
  /** The table as it will be stored, before its rows are known. */
  static Table plan(List<String> path, List<ColumnInfo> infos) {
    List<String> names = Names.stored(infos);
    List<TypedColumn> columns = new ArrayList<>();
    for (ColumnInfo info : infos) {
      columns.add(new TypedColumn(info, Type.of(info), names.get(columns.size())));
    }
    String sql = path.stream().map(Names::delimited).collect(Collectors.joining("."));
    return new Table(path, sql, columns, 0);
  }

  /** Stores the rows in a table that goes with the connection, and is seen by no other. */
  Table temporary(Table plan, String name, StarTable rows) throws SQLException, IOException {
    execute(
        plan.columns().stream()
            .map(column -> column.sql() + " " + column.type().sql())
            .collect(Collectors.joining(", ", "CREATE OR REPLACE TEMP TABLE " + name + " (", ")")));
    try (DuckDBAppender appender = connection.createAppender("temp", "main", name);
        RowSequence sequence = rows.getRowSequence()) {
      while (sequence.next()) {
        Object[] row = sequence.getRow();
        appender.beginRow();
        for (int i = 0; i < row.length; i++) {
          append(appender, plan.columns().get(i), row[i]);
        }
        appender.endRow();
      }
      appender.flush();
    }
    return measured(plan, "temp.main." + name);
  }

  /**
   * Replaces the table with a query's rows, in order of declination. Columns match by name, and
   * those that the query lacks are NULL.
   */
  Table replace(Table plan, String query) throws SQLException {
    Set<String> present = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    try (Statement statement = connection.createStatement();
        ResultSet described = statement.executeQuery("DESCRIBE " + query)) {
      while (described.next()) {
        present.add(Names.delimited(described.getString(1)));
      }
    }
    var items = new StringJoiner(", ");
    String order = "";
    for (TypedColumn column : plan.columns()) {
      Type type = column.type();
      String value =
          "CAST("
              + (present.contains(column.sql()) ? "given." + column.sql() : "NULL")
              + " AS "
              + type.sql()
              + ")";
      boolean real = type == Type.FLOAT || type == Type.DOUBLE;
      items.add(
          (real ? "nullif(" + value + ", CAST('NaN' AS " + type.sql() + "))" : value)
              + " AS "
              + column.sql());
      if (TableDefinition.MAIN_DEC.equals(column.info().getUCD())) {
        order = " ORDER BY " + column.sql();
      }
    }
    if (plan.path().size() > 1) {
      execute("CREATE SCHEMA IF NOT EXISTS " + Names.delimited(plan.path().getFirst()));
    }
    execute(
        "CREATE OR REPLACE TABLE %s AS SELECT %s FROM (%s) AS given%s"
            .formatted(plan.sql(), items, query, order));
    return measured(plan, plan.sql());
  }

  void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  /** Counts the rows, and finds the text that VOTable's {@code char} cannot hold. */
  private Table measured(Table plan, String sql) throws SQLException {
    var items = new StringJoiner(", ").add("count(*)");
    for (TypedColumn column : plan.columns()) {
      items.add(
          column.type() == Type.TEXT
              ? "bool_or(strlen(%1$s) <> length(%1$s))".formatted(column.sql())
              : "false");
    }
    try (Statement statement = connection.createStatement();
        ResultSet facts = statement.executeQuery("SELECT " + items + " FROM " + sql)) {
      facts.next();
      List<TypedColumn> columns = new ArrayList<>();
      for (TypedColumn column : plan.columns()) {
        boolean wide = facts.getBoolean(columns.size() + 2);
        columns.add(wide ? new TypedColumn(column.info(), Type.UNICODE, column.sql()) : column);
      }
      return new Table(plan.path(), sql, columns, facts.getLong(1));
    }
  }

  private static void append(DuckDBAppender out, TypedColumn column, @Nullable Object cell)
      throws SQLException {
    if (cell == null || (cell instanceof Number number && Double.isNaN(number.doubleValue()))) {
      out.appendNull();
      return;
    }
    switch (column.type()) {
      case BOOLEAN -> out.append((boolean) cell);
      case SHORT -> out.append(((Number) cell).shortValue());
      case INT -> out.append(((Number) cell).intValue());
      case LONG -> out.append(((Number) cell).longValue());
      case FLOAT -> out.append(((Number) cell).floatValue());
      case DOUBLE -> out.append(((Number) cell).doubleValue());
      case SHORTS -> out.append((short[]) cell);
      case INTS -> out.append((int[]) cell);
      case LONGS -> out.append((long[]) cell);
      case FLOATS -> out.append((float[]) cell);
      case DOUBLES -> out.append((double[]) cell);
      case POINT, CIRCLE, POLYGON -> {
        double[] coordinates =
            cell instanceof float[] floats
                ? IntStream.range(0, floats.length).mapToDouble(i -> floats[i]).toArray()
                : (double[]) cell;
        boolean known =
            coordinates.length > 0 && DoubleStream.of(coordinates).allMatch(Double::isFinite);
        out.append(known ? coordinates : null);
      }
      default ->
          out.append(
              cell.getClass().isArray()
                  ? column.info().formatValue(cell, Integer.MAX_VALUE)
                  : cell.toString());
    }
  }
}
