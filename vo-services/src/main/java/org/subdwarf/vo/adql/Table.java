package org.subdwarf.vo.adql;

import java.util.List;

/**
 * A table that queries may name.
 *
 * @param path the table's name after its schema's, if it has one, without quotes
 * @param sql how the database names it
 */
public record Table(List<String> path, String sql, List<TypedColumn> columns, long rowCount) {
  /** As a query spells it. */
  public String name() {
    return Names.join(path);
  }
}
