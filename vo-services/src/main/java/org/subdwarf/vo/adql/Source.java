package org.subdwarf.vo.adql;

import java.util.List;

/** A table or subquery in a FROM clause. */
final class Source {
  private final List<String> path;
  private final String relation;
  private final String alias;
  private final long rowCount;
  private final List<Field> fields;
  private int zoneColumns;

  /** A column under the name by which a query sees it. */
  record Field(String name, Value value) {}

  /** The path is what qualifies its columns in the query, and the alias what does in SQL. */
  Source(List<String> path, Table table, String alias) {
    this.path = path;
    this.relation = table.sql();
    this.alias = alias;
    this.rowCount = table.rowCount();
    var stored = new Value.Stored(this);
    this.fields =
        table.columns().stream()
            .map(c ->
                new Field(c.name(), new Value(alias + "." + c.sql(), c.type(), c.info(), stored)))
            .toList();
  }

  List<String> path() {
    return path;
  }

  List<Field> fields() {
    return fields;
  }

  long rowCount() {
    return rowCount;
  }

  /** Repeats each row with -1, 0 and 1 in a new column, and returns that column's SQL. */
  String addZoneOffsets() {
    return alias + "." + zoneColumn(zoneColumns++);
  }

  String sql() {
    String sql = relation;
    for (int i = 0; i < zoneColumns; i++) {
      sql = "(SELECT *, unnest([-1, 0, 1]) AS " + zoneColumn(i) + " FROM " + sql + ")";
    }
    return sql + " AS " + alias;
  }

  private static String zoneColumn(int index) {
    return "\" zone offset " + index + "\"";
  }
}
