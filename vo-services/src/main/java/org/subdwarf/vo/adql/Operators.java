package org.subdwarf.vo.adql;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;

/** Translates operators. */
final class Operators {
  static final int MAX_CHAIN = 100;

  /** Whole numbers below this are worked out exactly in double precision. */
  private static final double EXACT = 0x1p52;

  private Operators() {}

  static Value join(String operator, Stream<Value> conditions) {
    var sql = new StringJoiner(operator, "(", ")");
    conditions.forEachOrdered(
        term -> Complexity.checkSize(sql.add(term.as(Type.BOOLEAN)).length()));
    return new Value(sql.toString(), Type.BOOLEAN);
  }

  static Value not(boolean negated, Value condition) {
    return negated
        ? new Value("(NOT " + condition.as(Type.BOOLEAN) + ")", Type.BOOLEAN)
        : condition;
  }

  static Value compare(Value left, String operator, Value right, Token at) {
    Value a = beside(right, left);
    Value b = beside(left, right);
    Type type = comparedAs(a, b, at);
    String sql = "(" + operand(a, type) + " " + operator + " " + operand(b, type) + ")";
    String mirrored = operator.replace('<', '!').replace('>', '<').replace('!', '>');
    List<Proximity> implied = new ArrayList<>(implied(left, operator, right));
    implied.addAll(implied(right, operator.equals("!=") ? "<>" : mirrored, left));
    return new Value(sql, Type.BOOLEAN, null, new Value.Implies(implied));
  }

  static Value between(Value value, Value least, Value most, Token at) {
    return Draws.once(
        List.of(value, least, most),
        fixed ->
            join(
                " AND ",
                Stream.of(
                    compare(fixed.getFirst(), ">=", fixed.get(1), at),
                    compare(fixed.getFirst(), "<=", fixed.get(2), at))));
  }

  /** Beside a single-precision value, 15.2 means the number that is printed as 15.2. */
  private static Value beside(Value other, Value value) {
    return other.type() == Type.FLOAT
            && value.origin() instanceof Value.Constant(double number)
            && Double.parseDouble(Float.toString((float) number)) == number
        ? new Value(value.as(Type.FLOAT), Type.FLOAT)
        : value;
  }

  private static List<Proximity> implied(Value left, String operator, Value right) {
    if (left.origin() instanceof Value.Distance(Value ra1, Value dec1, Value ra2, Value dec2)
        && (operator.equals("<") || operator.equals("<="))) {
      return List.of(
          dec1.origin() instanceof Value.Constant
              ? new Proximity(ra2, dec2, ra1, dec1, right)
              : new Proximity(ra1, dec1, ra2, dec2, right));
    }
    boolean isOne = operator.equals("=") && new Value.Constant(1).equals(right.origin());
    return isOne ? left.proximities() : List.of();
  }

  /** A boolean may be compared with 0 and 1, as at services that have no booleans. */
  private static Type comparedAs(Value left, Value right, Token at) {
    boolean flag =
        (left.type() == Type.BOOLEAN && right.type().isInteger())
            || (right.type() == Type.BOOLEAN && left.type().isInteger());
    return flag ? Type.LONG : Value.commonType(at, List.of(left, right));
  }

  private static String operand(Value value, Type type) {
    return type == Type.TIMESTAMP ? "CAST(" + value.sql() + " AS TIMESTAMP)" : value.as(type);
  }

  static Value in(Value value, Stream<Value> members, Token at) {
    var list = new StringJoiner(", ", "(" + operand(value, value.type()) + " IN (", "))");
    members.forEachOrdered(member -> {
      Type type = comparedAs(value, member, at);
      Complexity.checkSize(
          list.add(type.isNumber() ? beside(value, member).sql() : operand(member, type)).length());
    });
    return new Value(list.toString(), Type.BOOLEAN);
  }

  static Value in(Value value, Value subquery, Token at) {
    Type type = Value.commonType(at, List.of(value, subquery));
    String members =
        "(SELECT "
            + operand(new Value("c1", subquery.type()), type)
            + " FROM "
            + subquery.sql()
            + ")";
    return new Value("(" + operand(value, type) + " IN " + members + ")", Type.BOOLEAN);
  }

  /** As a regular expression, which is matched in linear time however many % the pattern has. */
  static Value like(Value text, boolean anyCase, Value pattern) {
    String regex =
        "replace(replace(regexp_escape(%s), '\\%%', '.*'), '_', '.')"
            .formatted(pattern.as(Type.TEXT));
    return new Value(
        "regexp_full_match(%s, %s, '%s')"
            .formatted(text.as(Type.TEXT), regex, anyCase ? "si" : "s"),
        Type.BOOLEAN);
  }

  static Value concatenate(List<Value> parts, Token at) {
    parts.forEach(part -> part.require(!part.type().isArray(), "text or a number", at));
    String joined =
        parts.stream().map(p -> p.as(Type.TEXT)).collect(Collectors.joining(" || ", "(", ")"));
    String sql =
        "(CASE WHEN strlen(%1$s) > %2$d THEN error('|| may give %2$d bytes at most') ELSE %1$s END)"
            .formatted(joined, Literals.MAX_TEXT);
    return new Value(
        sql, parts.stream().anyMatch(p -> p.type() == Type.UNICODE) ? Type.UNICODE : Type.TEXT);
  }

  static Value negate(Value value) {
    Type type = widened(value);
    if (value.origin() instanceof Value.Constant(double number) && value.type() != Type.LONG) {
      return type == Type.LONG ? Value.of((long) -number) : Value.of(-number);
    }
    return new Value("(- " + value.as(type) + ")", type);
  }

  /** Whole numbers divide to a whole number, as in SQL. Dividing by zero gives NULL. */
  static Value arithmetic(Value left, String operator, Value right, Token at) {
    Type type = widened(left.number(at), right.number(at));
    if (left.origin() instanceof Value.Constant(double a)
        && right.origin() instanceof Value.Constant(double b)) {
      double folded =
          switch (operator) {
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "%" -> a % b;
            default -> a / b;
          };
      if (type == Type.DOUBLE && Double.isFinite(folded)) {
        return Value.of(folded);
      }
      if (type == Type.LONG && folded != 0 && Math.abs(folded) < 1) {
        throw new AdqlException(
            at,
            "Whole numbers divide to a whole number, so this is 0. Write %.0f.0/%.0f."
                .formatted(a, b));
      }
      if (type == Type.LONG && DoubleStream.of(a, b, folded).allMatch(n -> Math.abs(n) < EXACT)) {
        return Value.of((long) folded);
      }
    }
    boolean divides = operator.equals("/") || operator.equals("%");
    boolean safe = !divides || (right.origin() instanceof Value.Constant(double b) && b != 0);
    String second =
        safe
            ? right.as(type)
            : Draws.once(
                    List.of(right),
                    fixed -> new Value(where(fixed.getFirst().as(type), "%s <> 0"), type))
                .sql();
    String symbol = operator.equals("/") && type == Type.LONG ? "//" : operator;
    return new Value("(" + left.as(type) + " " + symbol + " " + second + ")", type);
  }

  /** The type in which arithmetic on the values is done. */
  static Type widened(Value... values) {
    return Stream.of(values).allMatch(v -> v.type().isInteger()) ? Type.LONG : Type.DOUBLE;
  }

  /** SQL for the value where it passes the test, in which it is %s, and NULL elsewhere. */
  static String where(String sql, String test) {
    return "(CASE WHEN " + test.formatted(sql) + " THEN " + sql + " END)";
  }
}
