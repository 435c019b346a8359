package org.subdwarf.vo.adql;

import java.util.HashMap;
import java.util.Map;

/**
 * Refuses SQL that would take too much to plan. The database can be stopped while it runs a query,
 * but not while it plans one, which it does recursively and outside its memory limit.
 */
final class Complexity {
  /** Guards against the growth that comes of repeating an argument, in nested calls. */
  private static final int MAX_CHARACTERS = 2 * Syntax.MAX_CHARACTERS;

  private static final int MAX_DEPTH = 150;
  private static final int MAX_COST = 50_000;

  /** In units of one bracketed operation. */
  private static final int QUERY_COST = 200;

  private final Map<String, Integer> commonTables = new HashMap<>();

  static void checkSize(long sqlCharacters) {
    require(sqlCharacters <= MAX_CHARACTERS);
  }

  /** Notes a table of a WITH clause, which is planned anew wherever its quoted name appears. */
  void define(String name, String sql) {
    commonTables.put(name, check(sql));
  }

  /** Returns the cost. */
  int check(String sql) {
    int cost = 0;
    int depth = 0;
    for (int i = 0; i < sql.length(); i++) {
      char c = sql.charAt(i);
      if (c == '\'' || c == '"') {
        int end = sql.indexOf(c, i + 1);
        cost += commonTables.getOrDefault(sql.substring(i, end + 1), 0);
        i = end;
      } else if (c == '(') {
        cost += sql.startsWith("(SELECT ", i) ? QUERY_COST : 1;
        depth++;
      } else if (c == ')') {
        depth--;
      }
      require(cost <= MAX_COST && depth <= MAX_DEPTH);
    }
    return cost;
  }

  private static void require(boolean withinLimits) {
    if (!withinLimits) {
      throw new AdqlException(
          "The query is too complex. Nest fewer functions and subqueries, or upload long lists as a table.");
    }
  }
}
