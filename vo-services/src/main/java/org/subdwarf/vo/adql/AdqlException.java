package org.subdwarf.vo.adql;

import java.util.List;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.Token;

/**
 * A query is wrong, or was stopped for costing too much. The message is meant for the query's
 * author: one line for each problem, with its line, its column and the name likely meant.
 */
public final class AdqlException extends RuntimeException {
  private final List<Problem> problems;

  /** Lines and columns count from 1. Both are 0 where no one place is to blame. */
  public record Problem(int line, int column, String message) {
    static Problem at(Token token, String message) {
      return new Problem(token.getLine(), token.getCharPositionInLine() + 1, message);
    }

    @Override
    public String toString() {
      return line == 0 ? message : "Line " + line + ", column " + column + ": " + message;
    }
  }

  public AdqlException(String message) {
    this(List.of(new Problem(0, 0, message)));
  }

  AdqlException(Token at, String message) {
    this(List.of(Problem.at(at, message)));
  }

  AdqlException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = List.copyOf(problems);
  }

  public List<Problem> problems() {
    return problems;
  }
}
