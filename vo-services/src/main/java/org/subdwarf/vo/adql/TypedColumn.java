package org.subdwarf.vo.adql;

import org.jspecify.annotations.Nullable;
import uk.ac.starlink.table.ColumnInfo;

/** A column of a table or a result, and its quoted name in SQL. */
public record TypedColumn(ColumnInfo info, Type type, String sql) {
  public String name() {
    return info.getName();
  }

  /** The VOTable {@code arraysize}; null for a scalar. */
  public @Nullable String arraysize() {
    if (type == Type.POINT || type == Type.CIRCLE) {
      return type == Type.POINT ? "2" : "3";
    }
    return type.isArray() || type.isText() ? "*" : null;
  }
}
