package org.subdwarf.vo.adql;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The functions that a query may call, other than aggregates. Outside its domain a function gives
 * NULL, since the database would rank NaN above every number.
 */
final class Functions {
  private static final Map<String, Function<Call, Value>> ALL =
      Map.ofEntries(
          entry("ABS", call -> sameKind("abs", call)),
          entry("CEILING", call -> sameKind("ceil", call)),
          entry("FLOOR", call -> sameKind("floor", call)),
          entry("ROUND", call -> rounded("round", call)),
          entry("TRUNCATE", Functions::truncated),
          entry("MOD", c -> Operators.arithmetic(c.taking(2, 2).get(0), "%", c.get(1), c.at())),
          entry("POWER", Functions::power),
          entry("SQRT", call -> partial("sqrt", "%s >= 0", call)),
          entry("LOG", call -> partial("ln", "%s > 0", call)),
          entry("LOG10", call -> partial("log10", "%s > 0", call)),
          entry("ASIN", call -> partial("asin", "abs(%s) <= 1", call)),
          entry("ACOS", call -> partial("acos", "abs(%s) <= 1", call)),
          entry("COT", call -> partial("cot", "%s <> 0", call)),
          entry("EXP", call -> total(1, call)),
          entry("SIN", call -> total(1, call)),
          entry("COS", call -> total(1, call)),
          entry("TAN", call -> total(1, call)),
          entry("ATAN", call -> total(1, call)),
          entry("ATAN2", call -> total(2, call)),
          entry("DEGREES", call -> total(1, call)),
          entry("RADIANS", call -> total(1, call)),
          entry("PI", call -> total(0, call)),
          entry("RAND", Functions::random),
          entry("LOWER", Functions::recased),
          entry("UPPER", Functions::recased),
          entry("COALESCE", Functions::coalesce),
          entry("NULLIF", Functions::nullIf),
          entry("POINT", Geometry::point),
          entry("CIRCLE", Geometry::circle),
          entry("POLYGON", Geometry::polygon),
          entry("CONTAINS", Geometry::contains),
          entry("INTERSECTS", Geometry::intersects),
          entry("DISTANCE", Geometry::distance),
          entry("COORD1", call -> Geometry.coordinate(0, call)),
          entry("COORD2", call -> Geometry.coordinate(1, call)),
          entry("IVO_HEALPIX_INDEX", Geometry::healpixIndex));

  private static final Set<String> NOT_OFFERED =
      Set.of("AREA", "BOX", "CENTROID", "COORDSYS", "REGION", "IN_UNIT");

  private Functions() {}

  static Value call(Call call) {
    Function<Call, Value> function = ALL.get(call.name());
    if (function != null) {
      return Draws.once(
          call.arguments(), fixed -> function.apply(new Call(call.name(), fixed, call.at())));
    }
    if (NOT_OFFERED.contains(call.name())) {
      throw call.wrong("is an optional part of ADQL that this service does not offer");
    }
    Stream<String> known = Stream.concat(ALL.keySet().stream(), Aggregates.NAMES.stream()).sorted();
    throw new AdqlException(
        call.at(),
        "There is no function " + call.name() + "." + Names.suggestion(call.name(), known));
  }

  private static Value total(int arity, Call call) {
    String arguments =
        IntStream.range(0, arity)
            .mapToObj(call.taking(arity, arity)::real)
            .collect(Collectors.joining(", "));
    return new Value(call.name() + "(" + arguments + ")", Type.DOUBLE);
  }

  private static Value partial(String function, String domain, Call call) {
    return new Value(function + Operators.where(call.taking(1, 1).real(0), domain), Type.DOUBLE);
  }

  private static Value sameKind(String function, Call call) {
    Value value = call.only().number(call.at());
    Type type = Operators.widened(value);
    boolean unchanged = type == Type.LONG && !function.equals("abs");
    return new Value(unchanged ? value.as(type) : function + "(" + value.as(type) + ")", type);
  }

  private static Value rounded(String function, Call call) {
    Value value = call.taking(1, 2).get(0).number(call.at());
    Type type = Operators.widened(value);
    String places =
        call.arguments().size() == 1 ? "0" : call.get(1).integer(call.at()).as(Type.INT);
    return new Value(function + "(" + value.as(type) + ", " + places + ")", type);
  }

  /** In binary, 0.29 is a little less, and would be cut to 0.28. */
  private static Value truncated(Call call) {
    Value cut = rounded("trunc", call);
    if (call.arguments().size() == 1 || cut.type() == Type.LONG) {
      return cut;
    }
    Value value = call.get(0);
    Value nearest = rounded("round", call);
    Type stored = value.type() == Type.FLOAT ? Type.FLOAT : Type.DOUBLE;
    return new Value(
        "(CASE WHEN %s = %s THEN %s ELSE %s END)"
            .formatted(nearest.as(stored), value.as(stored), nearest.sql(), cut.sql()),
        Type.DOUBLE);
  }

  private static Value power(Call call) {
    String sql = "pow(" + call.taking(2, 2).real(0) + ", " + call.real(1) + ")";
    boolean total =
        call.get(1).origin() instanceof Value.Constant(double n) && n >= 0 && n == Math.rint(n);
    return new Value(total ? sql : Operators.where(sql, "isfinite(%s)"), Type.DOUBLE);
  }

  /** ADQL leaves the meaning of the seed open. */
  private static Value random(Call call) {
    call.taking(0, 1);
    return Draws.RANDOM;
  }

  private static Value recased(Call call) {
    Value text = call.only().text(call.at());
    Type type = text.type() == Type.UNICODE ? Type.UNICODE : Type.TEXT;
    return new Value(call.name() + "(" + text.as(type) + ")", type);
  }

  private static Value coalesce(Call call) {
    Type type = Value.commonType(call.at(), call.taking(1, 100).arguments());
    String list = call.arguments().stream().map(a -> a.as(type)).collect(Collectors.joining(", "));
    return new Value("coalesce(" + list + ")", type);
  }

  private static Value nullIf(Call call) {
    Value value = call.taking(2, 2).get(0);
    Value equal = Operators.compare(value, "=", call.get(1), call.at());
    return new Value(
        "(CASE WHEN " + equal.sql() + " THEN NULL ELSE " + value.as(value.type()) + " END)",
        value.type(),
        value.info(),
        null);
  }
}
