package org.subdwarf.vo.adql;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.Source.Field;
import org.subdwarf.vo.adql.grammar.AdqlParser;
import uk.ac.starlink.table.ColumnInfo;

/** Translates one SELECT. Its columns are c1, c2... in SQL. */
final class Select {
  private final Queries queries;
  private final AdqlParser.SelectContext select;
  private final From.Relation from;
  private final Scope scope;

  Select(Queries queries, AdqlParser.SelectContext select, Scope outer) {
    this.queries = queries;
    this.select = select;
    this.from = new From(queries, outer).translate(select.joined());
    this.scope = outer.inner(from.sources(), from.fields());
  }

  /** The query, if given, holds this SELECT's ORDER BY and OFFSET. The SQL has no brackets. */
  Table translate(AdqlParser.@Nullable QueryContext query, long maxRows) {
    var grouping = new Grouping(groups());
    var expressions = new Expressions(queries, scope, grouping);
    List<Field> items = items(expressions, grouping);
    var clauses = new StringBuilder();
    if (select.where != null) {
      Value condition = new Expressions(queries, scope).condition(select.where);
      clauses.append(" WHERE ").append(Proximity.filter(condition, from.sources()));
    }
    clauses.append(grouping.sql());
    if (select.having != null) {
      grouping.noteAggregate();
      clauses.append(" HAVING ").append(expressions.condition(select.having).as(Type.BOOLEAN));
    }
    if (query != null) {
      clauses.append(order(query.sortKey(), items, expressions));
    }
    grouping.check();

    List<TypedColumn> columns = new ArrayList<>();
    var list =
        new StringJoiner(", ", select.DISTINCT() == null ? "SELECT " : "SELECT DISTINCT ", "");
    for (Field item : items) {
      Value value = item.value();
      var info = value.info() == null ? new ColumnInfo(item.name()) : new ColumnInfo(value.info());
      info.setName(item.name());
      columns.add(new TypedColumn(info, value.type(), "c" + (columns.size() + 1)));
      list.add(value.as(value.type()) + " AS " + columns.getLast().sql());
      Complexity.checkSize(list.length());
    }
    long limit = select.top == null ? maxRows : Math.min(maxRows, Queries.count(select.top));
    long rows = from.sources().stream().mapToLong(Source::rowCount).max().orElseThrow();
    String sql = list + " FROM " + from.sql().get() + clauses + Queries.limits(query, limit);
    return new Table(List.of(), sql, columns, Math.min(limit, rows));
  }

  private List<Field> items(Expressions expressions, Grouping grouping) {
    List<Field> items = new ArrayList<>();
    for (var item : select.item()) {
      int before = items.size();
      if (item.expression() == null) {
        List<Field> all =
            item.name() == null
                ? scope.fields()
                : scope.source(Syntax.parts(item.name()), item.start).fields();
        all.forEach(field -> grouping.noteColumn(field, item.start));
        items.addAll(all);
      } else {
        Value value = expressions.visit(item.expression());
        String name = value.info() == null ? "expr" : value.info().getName();
        items.add(
            new Field(item.alias == null ? name : Names.unquoted(item.alias.getText()), value));
      }
      queries.translator().spend(Translator.Budget.COLUMNS, items.size() - before, item.start);
    }
    return items;
  }

  /** A key is a column of the sources if it can be, and else a name or number of the result. */
  private List<Value> groups() {
    List<Value> groups = new ArrayList<>();
    List<Field> items = List.of();
    for (var key : select.groups) {
      OptionalInt place = OptionalInt.empty();
      if (key.start == key.stop && Scope.find(scope.fields(), key.getText(), key.start).isEmpty()) {
        if (items.isEmpty()) {
          var ungrouped = new Grouping(List.of());
          items = items(new Expressions(queries, scope, ungrouped), ungrouped);
        }
        place = Queries.place(key, items);
      }
      groups.add(
          place.isPresent()
              ? items.get(place.getAsInt()).value()
              : new Expressions(queries, scope).visit(key));
    }
    return groups;
  }

  private String order(
      List<AdqlParser.SortKeyContext> keys, List<Field> items, Expressions expressions) {
    var order = new StringJoiner(", ", " ORDER BY ", "").setEmptyValue("");
    for (var key : keys) {
      OptionalInt place = Queries.place(key.expression(), items);
      if (place.isPresent()) {
        order.add((place.getAsInt() + 1) + Queries.direction(key));
        continue;
      }
      Value value = expressions.visit(key.expression());
      if (select.DISTINCT() != null
          && items.stream().noneMatch(i -> i.value().sql().equals(value.sql()))) {
        throw new AdqlException(key.start, "With DISTINCT, ORDER BY takes only what is selected.");
      }
      order.add(Grouping.key(value) + Queries.direction(key));
      Complexity.checkSize(order.length());
    }
    return order.toString();
  }
}
