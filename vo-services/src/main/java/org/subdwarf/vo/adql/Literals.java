package org.subdwarf.vo.adql;

import java.math.BigInteger;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.Token;
import org.subdwarf.vo.adql.grammar.AdqlParser;

/** Translates numbers, strings, NULL, TRUE and FALSE. */
final class Literals {
  /** The database does not count strings in the making as memory, so their length is limited. */
  static final int MAX_TEXT = 4096;

  private Literals() {}

  static Value of(AdqlParser.LiteralContext literal) {
    Token token = literal.start;
    if (literal.getText().length() > MAX_TEXT) {
      throw new AdqlException(token, "A literal may have " + MAX_TEXT + " characters at most.");
    }
    return switch (token.getType()) {
      case AdqlParser.NULL -> Value.NULL;
      case AdqlParser.TRUE -> new Value("(1 = 1)", Type.BOOLEAN);
      case AdqlParser.FALSE -> new Value("(1 = 0)", Type.BOOLEAN);
      case AdqlParser.STRING -> text(literal);
      default -> number(token);
    };
  }

  private static Value text(AdqlParser.LiteralContext literal) {
    String text =
        literal.STRING().stream()
            .map(
                part -> part.getText().substring(1, part.getText().length() - 1).replace("''", "'"))
            .collect(Collectors.joining());
    return new Value(
        Names.literal(text), text.chars().allMatch(c -> c < 128) ? Type.TEXT : Type.UNICODE);
  }

  private static Value number(Token token) {
    if (token.getType() == AdqlParser.INTEGER && new BigInteger(token.getText()).bitLength() < 64) {
      return Value.of(Long.parseLong(token.getText()));
    }
    double number = Double.parseDouble(token.getText());
    if (Double.isInfinite(number)) {
      throw new AdqlException(token, "This number is too large for double precision.");
    }
    return Value.of(number);
  }
}
