package org.subdwarf.vo.adql;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.subdwarf.vo.adql.Source.Field;
import org.subdwarf.vo.adql.grammar.AdqlParser;

/** Translates a FROM clause. */
record From(Queries queries, Scope outer) {
  /** Joined sources. Their SQL is asked for last, as conditions may still add zones to them. */
  record Relation(List<Source> sources, List<Field> fields, Supplier<String> sql) {}

  Relation translate(List<AdqlParser.JoinedContext> list) {
    return list.stream().map(this::joined).reduce(From::product).orElseThrow();
  }

  private static Relation product(Relation left, Relation right) {
    return new Relation(
        concat(left.sources, right.sources),
        concat(left.fields, right.fields),
        () -> "(" + left.sql.get() + " CROSS JOIN " + right.sql.get() + ")");
  }

  private Relation joined(AdqlParser.JoinedContext joined) {
    Relation relation = table(joined.table());
    for (var join : joined.join()) {
      Relation right = table(join.table());
      relation = join.CROSS() != null ? product(relation, right) : join(relation, join, right);
    }
    return relation;
  }

  private Relation table(AdqlParser.TableContext written) {
    if (written.joined() != null) {
      return joined(written.joined());
    }
    queries.translator().spend(Translator.Budget.TABLES, 1, written.start);
    Table table =
        written.query() != null
            ? queries.query(written.query(), outer, Queries.UNLIMITED)
            : outer.table(Syntax.parts(written.name()), written.start);
    List<String> path =
        written.alias == null ? table.path() : List.of(Names.unquoted(written.alias.getText()));
    var source = new Source(path, table, queries.translator().newName());
    return new Relation(List.of(source), source.fields(), source::sql);
  }

  private Relation join(Relation left, AdqlParser.JoinContext join, Relation right) {
    int side = join.side == null ? AdqlParser.INNER : join.side.getType();
    if ((join.NATURAL() == null) == (join.ON() == null && join.USING() == null)) {
      throw new AdqlException(join.start, "A join needs just one of ON, USING and NATURAL.");
    }
    Relation both = product(left, right);
    List<Field> fields = new ArrayList<>(both.fields);
    String condition;
    if (join.ON() != null) {
      var expressions = new Expressions(queries, outer.inner(both.sources, both.fields));
      List<Source> repeatable =
          switch (side) {
            case AdqlParser.INNER -> both.sources;
            case AdqlParser.LEFT -> right.sources;
            case AdqlParser.RIGHT -> left.sources;
            default -> List.of();
          };
      condition = Proximity.filter(expressions.condition(join.expression()), repeatable);
    } else {
      var equalities = new StringJoiner(" AND ").setEmptyValue("TRUE");
      int merged = 0;
      for (String name : sharedNames(left, join, right)) {
        Field a = field(left, name, join.start);
        Field b = field(right, name, join.start);
        Type type = Value.commonType(join.start, List.of(a.value(), b.value()));
        equalities.add(a.value().sql() + " = " + b.value().sql());
        String either = "coalesce(" + a.value().as(type) + ", " + b.value().as(type) + ")";
        fields.removeAll(List.of(a, b));
        fields.add(
            Math.min(merged++, fields.size()),
            switch (side) {
              case AdqlParser.FULL ->
                  new Field(a.name(), new Value(either, type, a.value().info(), null));
              case AdqlParser.RIGHT -> b;
              default -> a;
            });
      }
      condition = equalities.toString();
    }
    String word = AdqlParser.VOCABULARY.getSymbolicName(side);
    return new Relation(
        both.sources,
        fields,
        () -> "(%s %s JOIN %s ON %s)".formatted(left.sql.get(), word, right.sql.get(), condition));
  }

  private static List<String> sharedNames(
      Relation left, AdqlParser.JoinContext join, Relation right) {
    if (join.USING() != null) {
      return join.identifier().stream().map(AdqlParser.IdentifierContext::getText).toList();
    }
    return left.fields.stream()
        .map(Field::name)
        .filter(name -> right.fields.stream().anyMatch(f -> Names.matches(name, f.name())))
        .toList();
  }

  private static Field field(Relation relation, String written, Token at) {
    return Scope.find(relation.fields, written, at)
        .orElseThrow(() -> new AdqlException(at, Scope.noColumn(written, relation.fields)));
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
