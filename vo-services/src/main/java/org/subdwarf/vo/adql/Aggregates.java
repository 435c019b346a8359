package org.subdwarf.vo.adql;

import java.util.Set;
import uk.ac.starlink.table.ColumnInfo;

/** Translates aggregate functions. */
final class Aggregates {
  static final Set<String> NAMES = Set.of("COUNT", "MIN", "MAX", "SUM", "AVG", "STDDEV", "MEDIAN");
  static final Value COUNT_ROWS = new Value("count(*)", Type.LONG);

  private Aggregates() {}

  static Value of(Call call, boolean distinct) {
    Value argument = call.only();
    Type type =
        switch (call.name()) {
          case "COUNT", "MIN", "MAX" -> argument.type();
          case "SUM" -> Operators.widened(argument.number(call.at()));
          default -> argument.number(call.at()).type().common(Type.DOUBLE).orElseThrow();
        };
    String sql = call.name() + (distinct ? "(DISTINCT " : "(") + argument.as(type) + ")";
    if (call.name().equals("COUNT")) {
      return new Value(sql, Type.LONG);
    }
    var info = new ColumnInfo(call.name());
    info.setUnitString(argument.info() == null ? null : argument.info().getUnitString());
    return new Value("CAST(" + sql + " AS " + type.sql() + ")", type, info, null);
  }
}
