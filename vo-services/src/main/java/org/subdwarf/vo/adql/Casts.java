package org.subdwarf.vo.adql;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.tree.ParseTree;
import org.subdwarf.vo.adql.grammar.AdqlParser;

/** Translates CAST. */
final class Casts {
  private static final Map<String, Type> TARGETS =
      new TreeMap<>(
          Map.ofEntries(
              entry("SMALLINT", Type.SHORT),
              entry("INTEGER", Type.INT),
              entry("INT", Type.INT),
              entry("BIGINT", Type.LONG),
              entry("REAL", Type.FLOAT),
              entry("DOUBLE PRECISION", Type.DOUBLE),
              entry("DOUBLE", Type.DOUBLE),
              entry("FLOAT", Type.DOUBLE),
              entry("CHAR", Type.TEXT),
              entry("VARCHAR", Type.TEXT),
              entry("TIMESTAMP", Type.TIMESTAMP)));

  private Casts() {}

  static Value cast(Value value, AdqlParser.TypeContext written) {
    String name =
        written.WORD().stream()
            .map(ParseTree::getText)
            .collect(Collectors.joining(" "))
            .toUpperCase(Locale.ROOT);
    Type target = TARGETS.get(name);
    if (target == null) {
      throw new AdqlException(
          written.start,
          "Cannot cast to " + name + ", only to " + String.join(", ", TARGETS.keySet()) + ".");
    }
    value.require(!value.type().isArray(), "a number or text", written.start);
    if (target == Type.TIMESTAMP) {
      String time = "CAST(" + value.text(written.start).sql() + " AS TIMESTAMP)";
      return new Value("replace(CAST(" + time + " AS VARCHAR), ' ', 'T')", target);
    }
    if (target == Type.TEXT) {
      Type type = value.type() == Type.UNICODE ? Type.UNICODE : Type.TEXT;
      return written.INTEGER() == null
          ? new Value(value.as(type), type)
          : new Value(
              "left(" + value.as(type) + ", " + Queries.count(written.INTEGER().getSymbol()) + ")",
              type);
    }
    return new Value(
        "CAST(" + value.sql() + " AS " + target.sql() + ")", target, value.info(), null);
  }
}
