package org.subdwarf.vo.adql;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import uk.ac.starlink.table.ColumnInfo;

/**
 * Checks ADQL against the tables and turns it into DuckDB SQL. No part of the query's text reaches
 * the SQL except as a quoted string: names come from the tables, and functions from a fixed list.
 */
public final class Translator {
  private static final int MAX_MISTAKES = 10;

  private final List<AdqlException.Problem> mistakes = new ArrayList<>();
  private final Map<Budget, Integer> spent = new EnumMap<>(Budget.class);
  private final Complexity complexity = new Complexity();
  private int names;

  /** One SELECT statement, and its columns, which have distinct names. */
  public record Translation(String sql, List<TypedColumn> columns) {}

  /** What the database cannot be stopped in, or does not count as memory, is limited here. */
  enum Budget {
    TABLES(64, "tables and subqueries"),
    TEXT_FUNCTIONS(200, "text functions"),
    COLUMNS(5000, "selected columns");

    private final int limit;
    private final String what;

    Budget(int limit, String what) {
      this.limit = limit;
      this.what = what;
    }
  }

  private Translator() {}

  /**
   * Translates a query, to return at most so many rows.
   *
   * @throws AdqlException if the query is wrong
   */
  public static Translation translate(String adql, List<Table> tables, long maxRows) {
    var translator = new Translator();
    try {
      var scope = new Scope(null, tables, List.of(), List.of());
      Table result = new Queries(translator).query(Syntax.parse(adql), scope, maxRows);
      if (translator.mistakes.isEmpty()) {
        translator.complexity.check(result.sql());
        Set<String> taken = new HashSet<>();
        return new Translation(
            result.sql(), result.columns().stream().map(c -> published(c, taken)).toList());
      }
    } catch (AdqlException e) {
      // After an unknown name, other complaints are mostly its echoes.
      if (translator.mistakes.isEmpty()) {
        throw e;
      }
    }
    throw new AdqlException(translator.mistakes);
  }

  private static TypedColumn published(TypedColumn column, Set<String> taken) {
    var info = new ColumnInfo(column.info());
    info.setName(Names.unique(column.name(), taken));
    info.setContentClass(column.type().javaClass());
    info.setXtype(column.type().xtype());
    info.setShape(column.type().isArray() ? new int[] {-1} : null);
    info.setElementSize(-1);
    info.setNullable(true);
    info.setAuxData(new ArrayList<>());
    return new TypedColumn(info, column.type(), column.sql());
  }

  /** Notes a mistake after which checking can go on, so that all are reported at once. */
  void report(Token at, String message) {
    mistakes.add(AdqlException.Problem.at(at, message));
    if (mistakes.size() == MAX_MISTAKES) {
      throw new AdqlException(at, message);
    }
  }

  void spend(Budget budget, int amount, Token at) {
    if (spent.merge(budget, amount, Integer::sum) > budget.limit) {
      throw new AdqlException(
          at, "A query may have " + budget.limit + " " + budget.what + " at most.");
    }
  }

  /** Returns the name in SQL of a WITH clause's table. */
  String define(Table commonTable) {
    String name = newName();
    complexity.define(name, commonTable.sql());
    return name;
  }

  /** A name in SQL that no table has. */
  String newName() {
    return "\" t" + ++names + "\"";
  }
}
