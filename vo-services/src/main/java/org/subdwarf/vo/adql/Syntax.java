package org.subdwarf.vo.adql;

import java.util.List;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.antlr.v4.runtime.tree.ParseTree;
import org.apache.commons.lang3.StringUtils;
import org.subdwarf.vo.adql.grammar.AdqlLexer;
import org.subdwarf.vo.adql.grammar.AdqlParser;

/** Parses a query, within limits on its length and depth. */
final class Syntax {
  static final int MAX_CHARACTERS = 1_000_000;
  static final int MAX_DEPTH = 50;
  private static final List<String> CLAUSES =
      List.of("SELECT", "FROM", "WHERE", "GROUP", "HAVING", "ORDER", "OFFSET", "JOIN", "BETWEEN");

  private Syntax() {}

  static AdqlParser.QueryContext parse(String adql) {
    if (adql.length() > MAX_CHARACTERS) {
      throw new AdqlException(
          "The query has %d characters, and the limit is %d. Upload long lists as a table."
              .formatted(adql.length(), MAX_CHARACTERS));
    }
    var tokens = new CommonTokenStream(new AdqlLexer(CharStreams.fromString(adql)));
    tokens.fill();
    checkDepth(tokens.getTokens());
    try {
      var quick = new AdqlParser(tokens);
      quick.removeErrorListeners();
      quick.setErrorHandler(new BailErrorStrategy());
      quick.getInterpreter().setPredictionMode(PredictionMode.SLL);
      return quick.statement().query();
    } catch (ParseCancellationException e) {
      tokens.seek(0);
      var thorough = new AdqlParser(tokens);
      thorough.removeErrorListeners();
      thorough.addErrorListener(new Complaint());
      return thorough.statement().query();
    }
  }

  /** The identifiers of a dotted name, as written. */
  static List<String> parts(AdqlParser.NameContext name) {
    return name.identifier().stream().map(ParseTree::getText).toList();
  }

  private static void checkDepth(List<Token> tokens) {
    int depth = 0;
    for (Token token : tokens) {
      switch (token.getType()) {
        case AdqlLexer.OPEN, AdqlLexer.CASE -> depth++;
        case AdqlLexer.CLOSE, AdqlLexer.END -> depth--;
        default -> {}
      }
      if (depth > MAX_DEPTH) {
        throw new AdqlException(token, "Brackets may be nested " + MAX_DEPTH + " deep at most.");
      }
    }
  }

  private static final class Complaint extends BaseErrorListener {
    @Override
    public void syntaxError(
        Recognizer<?, ?> recognizer,
        Object symbol,
        int line,
        int column,
        String message,
        RecognitionException cause) {
      Token token = (Token) symbol;
      Token before =
          ((Parser) recognizer).getTokenStream().get(Math.max(0, token.getTokenIndex() - 1));
      String found =
          token.getType() == Token.EOF
              ? "The query ends too soon."
              : "Did not expect " + StringUtils.abbreviate(token.getText(), 40) + " here.";
      throw new AdqlException(token, found + advice((Parser) recognizer, before, token));
    }

    private static String advice(Parser parser, Token before, Token token) {
      String text = token.getText();
      if (text.equalsIgnoreCase("LIMIT") || before.getText().equalsIgnoreCase("LIMIT")) {
        return " ADQL has no LIMIT: write SELECT TOP n.";
      }
      if (token.getType() == AdqlLexer.STRAY) {
        return text.equals("'") || text.equals("\"")
            ? " The quote is never closed."
            : " Text goes in plain single quotes ('), and unusual names in double quotes (\").";
      }
      if (token.getTokenIndex() == 0) {
        return " A query starts with SELECT or WITH.";
      }
      for (Token word : List.of(before, token)) {
        if (word.getType() == AdqlLexer.WORD && word.getText().length() > 3) {
          String suggestion = Names.suggestion(word.getText(), CLAUSES.stream());
          if (!suggestion.isEmpty()) {
            return suggestion;
          }
        }
      }

      var expected = parser.getExpectedTokens();
      if (expected.size() == 1 && !expected.contains(Token.EOF)) {
        return " Expected " + expected.toString(parser.getVocabulary()) + ".";
      }
      boolean keyword = token.getType() != AdqlLexer.WORD && StringUtils.isAlpha(text);
      return keyword && expected.contains(AdqlLexer.DELIMITED)
          ? " A name or value is missing before it; if it is a name, put it in double quotes."
          : "";
    }
  }
}
