package org.subdwarf.vo.adql;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** Keeps RAND from being drawn again where the SQL of an operation repeats an operand. */
final class Draws {
  static final Value RANDOM = new Value("random()", Type.DOUBLE);

  private Draws() {}

  /** The operation's value, with each random operand worked out once. */
  static Value once(List<Value> operands, Function<List<Value>, Value> operation) {
    if (operands.stream().noneMatch(Draws::isRandom)) {
      return operation.apply(operands);
    }
    var drawn = new StringJoiner(", ");
    List<Value> fixed = new ArrayList<>();
    for (Value operand : operands) {
      // A lambda cannot hold a subquery.
      if (isRandom(operand) || operand.sql().contains("(SELECT ")) {
        String name = "a" + fixed.size();
        drawn.add(name + " := " + operand.sql());
        fixed.add(new Value("(drawn)." + name, operand.type(), operand.info(), null));
      } else {
        fixed.add(operand);
      }
    }
    Value result = operation.apply(fixed);
    String sql = "list_extract(list_transform([struct_pack(%s)], lambda drawn: %s), 1)";
    return new Value(sql.formatted(drawn, result.sql()), result.type(), result.info(), null);
  }

  private static boolean isRandom(Value value) {
    return value.sql().contains(RANDOM.sql());
  }
}
