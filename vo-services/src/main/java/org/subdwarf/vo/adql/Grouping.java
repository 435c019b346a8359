package org.subdwarf.vo.adql;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Checks that a grouped SELECT uses columns only in its groups' keys and in aggregates. */
final class Grouping {
  private final Set<String> keys = new LinkedHashSet<>();
  private final List<Use> loose = new ArrayList<>();
  private boolean aggregated;

  private record Use(String column, Token at) {}

  Grouping(List<Value> groups) {
    groups.forEach(group -> keys.add(key(group)));
  }

  /** The value's SQL as a key. A bare number there would be taken for a column's place. */
  static String key(Value value) {
    boolean literal =
        value.origin() instanceof Value.Constant
            || value.type() == Type.NULL
            || value.sql().startsWith("'");
    return literal ? "CAST(" + value.sql() + " AS " + value.type().sql() + ")" : value.sql();
  }

  String sql() {
    return keys.isEmpty() ? "" : " GROUP BY " + String.join(", ", keys);
  }

  void noteColumn(Source.Field field, Token at) {
    if (!keys.contains(field.value().sql())) {
      loose.add(new Use(field.name(), at));
    }
  }

  void noteAggregate() {
    aggregated = true;
  }

  /** A mark to give to {@link #settle} once the next expression is translated. */
  int mark() {
    return loose.size();
  }

  /** Accepts the columns noted since the mark, if the expression that they form is a key. */
  void settle(int mark, Value value) {
    if (!keys.isEmpty() && keys.contains(value.sql())) {
      loose.subList(mark, loose.size()).clear();
    }
  }

  void check() {
    if ((aggregated || !keys.isEmpty()) && !loose.isEmpty()) {
      Use use = loose.getFirst();
      throw new AdqlException(
          use.at, use.column + " must be in GROUP BY, or inside an aggregate such as MAX.");
    }
  }
}
