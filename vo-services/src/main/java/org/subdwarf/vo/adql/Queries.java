package org.subdwarf.vo.adql;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.Source.Field;
import org.subdwarf.vo.adql.grammar.AdqlParser;
import uk.ac.starlink.table.ColumnInfo;

/** Translates whole queries: WITH, set operations, and their ORDER BY and OFFSET. */
record Queries(Translator translator) {
  static final long UNLIMITED = Long.MAX_VALUE;

  /** The query as a nameless table whose SQL is in brackets. */
  Table query(AdqlParser.QueryContext query, Scope outer, long maxRows) {
    Scope scope = outer;
    var with = new StringJoiner(", ", "WITH ", " ").setEmptyValue("");
    for (var common : query.commonTable()) {
      Table body = query(common.query(), scope, UNLIMITED);
      String name = translator.define(body);
      with.add(name + " AS " + body.sql());
      var path = List.of(Names.unquoted(common.title.getText()));
      scope = scope.with(new Table(path, name, renamed(body, common), body.rowCount()));
    }
    var terms = query.union().intersection();
    var first = terms.getFirst().operand();
    Table body =
        terms.size() == 1 && first.size() == 1 && first.getFirst().select() != null
            ? new Select(this, first.getFirst().select(), scope).translate(query, maxRows)
            : sorted(union(query.union(), scope), query, maxRows);
    return bracketed(with + body.sql(), body.columns(), body.rowCount());
  }

  static String limits(AdqlParser.@Nullable QueryContext query, long maxRows) {
    return (maxRows == UNLIMITED ? "" : " LIMIT " + maxRows)
        + (query == null || query.offset == null ? "" : " OFFSET " + count(query.offset));
  }

  static long count(Token digits) {
    if (digits.getText().length() > 18) {
      throw new AdqlException(digits, "This number is too large: 18 digits is the limit.");
    }
    return Long.parseLong(digits.getText());
  }

  /** The place, from 0, of the result column that a key gives by its number or its name. */
  static OptionalInt place(AdqlParser.ExpressionContext key, List<Field> result) {
    Token token = key.start;
    if (token != key.stop) {
      return OptionalInt.empty();
    }
    if (token.getType() != AdqlParser.INTEGER) {
      return Scope.find(result, token.getText(), token).stream()
          .mapToInt(result::indexOf)
          .findFirst();
    }
    long number = count(token);
    if (number < 1 || number > result.size()) {
      throw new AdqlException(
          token, "There is no column " + number + ": they run from 1 to " + result.size() + ".");
    }
    return OptionalInt.of((int) number - 1);
  }

  static String direction(AdqlParser.SortKeyContext key) {
    return key.DESC() == null ? "" : " DESC";
  }

  private static List<TypedColumn> renamed(Table body, AdqlParser.CommonTableContext common) {
    if (common.columns.isEmpty()) {
      return body.columns();
    }
    requireWidth(body, common.columns.size(), common.start);
    List<TypedColumn> columns = new ArrayList<>();
    for (TypedColumn column : body.columns()) {
      var info = new ColumnInfo(column.info());
      info.setName(Names.unquoted(common.columns.get(columns.size()).getText()));
      columns.add(new TypedColumn(info, column.type(), column.sql()));
    }
    return columns;
  }

  static void requireWidth(Table table, int width, Token at) {
    if (table.columns().size() != width) {
      throw new AdqlException(
          at,
          "Expected %d column(s), but the query gives %d."
              .formatted(width, table.columns().size()));
    }
  }

  private Table sorted(Table table, AdqlParser.QueryContext query, long maxRows) {
    var source = new Source(List.of(), table, translator.newName());
    var order = new StringJoiner(", ", " ORDER BY ", "").setEmptyValue("");
    for (var key : query.sortKey()) {
      int place =
          place(key.expression(), source.fields())
              .orElseThrow(() ->
                  new AdqlException(
                      key.start,
                      "Here ORDER BY takes the name or number of a column of the result."));
      order.add((place + 1) + direction(key));
    }
    String sql = "SELECT * FROM " + source.sql() + order + limits(query, maxRows);
    return new Table(List.of(), sql, table.columns(), table.rowCount());
  }

  private Table union(AdqlParser.UnionContext union, Scope scope) {
    Table result = intersection(union.intersection(0), scope);
    for (int i = 0; i < union.unionOperator().size(); i++) {
      result =
          combine(result, union.unionOperator(i), intersection(union.intersection(i + 1), scope));
    }
    return result;
  }

  private Table intersection(AdqlParser.IntersectionContext terms, Scope scope) {
    Table result = operand(terms.operand(0), scope);
    for (int i = 0; i < terms.intersectOperator().size(); i++) {
      result = combine(result, terms.intersectOperator(i), operand(terms.operand(i + 1), scope));
    }
    return result;
  }

  private Table operand(AdqlParser.OperandContext operand, Scope scope) {
    if (operand.query() != null) {
      return query(operand.query(), scope, UNLIMITED);
    }
    Table table = new Select(this, operand.select(), scope).translate(null, UNLIMITED);
    return bracketed(table.sql(), table.columns(), table.rowCount());
  }

  private static Table combine(Table left, ParserRuleContext operator, Table right) {
    requireWidth(right, left.columns().size(), operator.start);
    List<TypedColumn> columns = new ArrayList<>();
    var leftItems = new StringJoiner(", ", "SELECT ", " FROM " + left.sql());
    var rightItems = new StringJoiner(", ", "SELECT ", " FROM " + right.sql());
    for (TypedColumn column : left.columns()) {
      TypedColumn other = right.columns().get(columns.size());
      var a = new Value(column.sql(), column.type());
      var b = new Value(other.sql(), other.type());
      Type type = Value.commonType(operator.start, List.of(a, b));
      leftItems.add(a.as(type) + " AS " + column.sql());
      rightItems.add(b.as(type));
      boolean sameUnit =
          Objects.equals(column.info().getUnitString(), other.info().getUnitString());
      columns.add(
          new TypedColumn(
              sameUnit ? column.info() : new ColumnInfo(column.name()), type, column.sql()));
    }
    String word = AdqlParser.VOCABULARY.getSymbolicName(operator.start.getType());
    String all = operator.getChildCount() > 1 ? " ALL " : " ";
    long rows = Math.max(left.rowCount(), right.rowCount());
    return bracketed(leftItems + " " + word + all + rightItems, columns, rows);
  }

  private static Table bracketed(String sql, List<TypedColumn> columns, long rowCount) {
    Complexity.checkSize(sql.length());
    return new Table(List.of(), "(" + sql + ")", columns, rowCount);
  }
}
