package org.subdwarf.vo.adql;

import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import uk.ac.starlink.table.ColumnInfo;

/**
 * A checked expression and its SQL, which is safe to use as an operand without brackets.
 *
 * @param info the name and metadata that it brings to a result
 * @param origin more that is known of it, by which queries are sped up
 */
record Value(String sql, Type type, @Nullable ColumnInfo info, @Nullable Origin origin) {
  static final Value NULL = new Value("NULL", Type.NULL);

  sealed interface Origin {}

  record Constant(double number) implements Origin {}

  record Stored(Source source) implements Origin {}

  /** A point or circle, made in the query. */
  record Shape(List<Value> coordinates) implements Origin {}

  record Distance(Value ra1, Value dec1, Value ra2, Value dec2) implements Origin {}

  /** The value is true, or 1, only if all of these hold. */
  record Implies(List<Proximity> proximities) implements Origin {}

  Value {
    Complexity.checkSize(sql.length());
  }

  Value(String sql, Type type) {
    this(sql, type, null, null);
  }

  static Value of(double number) {
    String digits = Double.toString(number);
    String sql = digits.contains("E") ? digits : digits + "e0";
    return new Value("(" + sql + ")", Type.DOUBLE, null, new Constant(number));
  }

  static Value of(long number) {
    Type type = number == (int) number ? Type.INT : Type.LONG;
    String sql = number < 0 ? "(" + number + ")" : Long.toString(number);
    return new Value(sql, type, null, new Constant((double) number));
  }

  static Type commonType(Token at, List<Value> values) {
    Type type = Type.NULL;
    for (Value value : values) {
      Optional<Type> common = type.common(value.type);
      if (common.isEmpty()) {
        throw new AdqlException(
            at, "Cannot mix %s with %s here.".formatted(type.inWords(), value.type.inWords()));
      }
      type = common.get();
    }
    return type;
  }

  Value with(@Nullable Origin known) {
    return new Value(sql, type, info, known);
  }

  Value describedBy(@Nullable ColumnInfo description) {
    return new Value(sql, type, description, origin);
  }

  /** The SQL for this value as another type. */
  String as(Type target) {
    boolean same = type != Type.NULL && type.sql().equals(target.sql());
    return same ? sql : "CAST(" + sql + " AS " + target.sql() + ")";
  }

  List<Proximity> proximities() {
    return origin instanceof Implies implies ? implies.proximities() : List.of();
  }

  Value number(Token at) {
    return require(type.isNumber(), "a number", at);
  }

  Value integer(Token at) {
    return require(type.isInteger() || type == Type.NULL, "a whole number", at);
  }

  Value text(Token at) {
    return require(type.isText(), "text", at);
  }

  Value condition(Token at) {
    return require(type == Type.BOOLEAN || type == Type.NULL, "a condition, such as x = 1", at);
  }

  Value require(boolean fits, String expected, Token at) {
    if (!fits) {
      throw new AdqlException(at, "Expected " + expected + ", but this is " + type.inWords() + ".");
    }
    return this;
  }
}
