package org.subdwarf.vo.adql;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.Source.Field;
import org.subdwarf.vo.adql.grammar.AdqlBaseVisitor;
import org.subdwarf.vo.adql.grammar.AdqlParser;
import uk.ac.starlink.table.ColumnInfo;

/** Translates the expressions of one clause. */
final class Expressions extends AdqlBaseVisitor<Value> {
  private final Queries queries;
  private final Scope scope;
  private final Grouping grouping;
  private final boolean aggregatesAllowed;

  /** For the clauses that come after grouping. */
  Expressions(Queries queries, Scope scope, Grouping grouping) {
    this(queries, scope, grouping, true);
  }

  /** For the clauses that see single rows. */
  Expressions(Queries queries, Scope scope) {
    this(queries, scope, new Grouping(List.of()), false);
  }

  private Expressions(Queries queries, Scope scope, Grouping grouping, boolean aggregatesAllowed) {
    this.queries = queries;
    this.scope = scope;
    this.grouping = grouping;
    this.aggregatesAllowed = aggregatesAllowed;
  }

  Value condition(AdqlParser.ExpressionContext expression) {
    return visit(expression).condition(expression.start);
  }

  @Override
  public Value visit(ParseTree tree) {
    int mark = grouping.mark();
    Value value = tree.accept(this);
    grouping.settle(mark, value);
    return value;
  }

  @Override
  public Value visitExpression(AdqlParser.ExpressionContext or) {
    if (or.OR().isEmpty()) {
      return visit(or.conjunction(0));
    }
    return Operators.join(" OR ", or.conjunction().stream().map(c -> visit(c).condition(c.start)));
  }

  @Override
  public Value visitConjunction(AdqlParser.ConjunctionContext and) {
    if (and.AND().isEmpty()) {
      return visit(and.negation(0));
    }
    List<Proximity> implied = new ArrayList<>();
    Stream<Value> terms = and.negation().stream().map(c -> visit(c).condition(c.start));
    return Operators.join(" AND ", terms.peek(term -> implied.addAll(term.proximities())))
        .with(new Value.Implies(implied));
  }

  @Override
  public Value visitNegation(AdqlParser.NegationContext negation) {
    Value value;
    if (negation.EXISTS() != null) {
      value = new Value("(EXISTS " + subquery(negation.query()).sql() + ")", Type.BOOLEAN);
    } else {
      value = visit(negation.text());
      value = negation.test() == null ? value : test(value, negation.test());
    }
    int nots = negation.NOT().size();
    return nots == 0 ? value : Operators.not(nots % 2 == 1, value.condition(negation.start));
  }

  private Value test(Value value, AdqlParser.TestContext test) {
    Token at = test.start;
    Value result =
        switch (test) {
          case AdqlParser.ComparisonContext c ->
              Operators.compare(value, at.getText(), visit(c.text()), at);
          case AdqlParser.BetweenContext b ->
              Operators.between(value, visit(b.text(0)), visit(b.text(1)), at);
          case AdqlParser.MembershipContext m when m.query() != null ->
              Operators.in(value, scalar(m.query()), at);
          case AdqlParser.MembershipContext m ->
              Operators.in(value, m.text().stream().map(this::visit), at);
          case AdqlParser.PatternContext p ->
              Operators.like(
                  value.text(at),
                  p.operator.getType() == AdqlParser.ILIKE,
                  visit(p.text()).text(at));
          default -> new Value("(" + value.sql() + " IS NULL)", Type.BOOLEAN);
        };
    return Operators.not(test.getToken(AdqlParser.NOT, 0) != null, result);
  }

  @Override
  public Value visitText(AdqlParser.TextContext text) {
    if (text.getChildCount() == 1) {
      return visit(text.sum(0));
    }
    queries.translator().spend(Translator.Budget.TEXT_FUNCTIONS, text.sum().size() - 1, text.start);
    return Draws.once(
        text.sum().stream().map(this::visit).toList(),
        parts -> Operators.concatenate(parts, text.start));
  }

  @Override
  public Value visitSum(AdqlParser.SumContext sum) {
    return chain(sum.product(), sum.operators);
  }

  @Override
  public Value visitProduct(AdqlParser.ProductContext product) {
    return chain(product.factor(), product.operators);
  }

  private Value chain(List<? extends ParseTree> operands, List<Token> operators) {
    if (operators.size() > Operators.MAX_CHAIN) {
      throw new AdqlException(
          operators.getFirst(),
          "A sum or product may have " + Operators.MAX_CHAIN + " operators at most.");
    }
    int mark = grouping.mark();
    Value value = visit(operands.getFirst());
    for (int i = 0; i < operators.size(); i++) {
      Token at = operators.get(i);
      value = Operators.arithmetic(value, at.getText(), visit(operands.get(i + 1)), at);
      grouping.settle(mark, value);
    }
    return value;
  }

  @Override
  public Value visitFactor(AdqlParser.FactorContext factor) {
    Value value = visit(factor.primary());
    if (factor.sign == null) {
      return value;
    }
    value.number(factor.sign);
    return factor.sign.getText().equals("+") ? value : Operators.negate(value);
  }

  @Override
  public Value visitLiteral(AdqlParser.LiteralContext literal) {
    return Literals.of(literal);
  }

  @Override
  public Value visitCast(AdqlParser.CastContext cast) {
    queries
        .translator()
        .spend(Translator.Budget.TEXT_FUNCTIONS, cast.type().INTEGER() == null ? 0 : 1, cast.start);
    return Casts.cast(visit(cast.expression()), cast.type());
  }

  @Override
  public Value visitChoice(AdqlParser.ChoiceContext choice) {
    return choice.subject == null
        ? choice(null, choice)
        : Draws.once(List.of(visit(choice.subject)), fixed -> choice(fixed.getFirst(), choice));
  }

  private Value choice(@Nullable Value subject, AdqlParser.ChoiceContext choice) {
    List<Value> results = new ArrayList<>();
    choice.branch().forEach(branch -> results.add(visit(branch.expression(1))));
    results.add(choice.otherwise == null ? Value.NULL : visit(choice.otherwise));
    Type type = Value.commonType(choice.start, results);
    var sql = new StringBuilder("(CASE");
    Iterator<Value> result = results.iterator();
    for (var branch : choice.branch()) {
      var when = branch.expression(0);
      Value test =
          subject == null
              ? condition(when)
              : Operators.compare(subject, "=", visit(when), when.start);
      sql.append(" WHEN ")
          .append(test.as(Type.BOOLEAN))
          .append(" THEN ")
          .append(result.next().as(type));
      Complexity.checkSize(sql.length());
    }
    return new Value(sql + " ELSE " + result.next().as(type) + " END)", type);
  }

  @Override
  public Value visitCall(AdqlParser.CallContext written) {
    String name = written.WORD().getText().toUpperCase(Locale.ROOT);
    boolean aggregate = Aggregates.NAMES.contains(name);
    if (aggregate && !aggregatesAllowed) {
      throw new AdqlException(
          written.start, name + " cannot be used here. To test an aggregate, use HAVING.");
    }
    if ((written.star != null && !name.equals("COUNT"))
        || (written.DISTINCT() != null && !aggregate)) {
      throw new AdqlException(written.start, name + " does not take * or DISTINCT.");
    }
    Expressions inner = aggregate ? new Expressions(queries, scope) : this;
    List<Value> arguments = new ArrayList<>();
    long size = 0;
    for (var argument : written.expression()) {
      arguments.add(inner.visit(argument));
      size += arguments.getLast().sql().length();
      Complexity.checkSize(size);
    }
    var call = new Call(name, arguments, written.start);
    Value value;
    if (aggregate) {
      grouping.noteAggregate();
      value =
          written.star != null
              ? Aggregates.COUNT_ROWS
              : Aggregates.of(call, written.DISTINCT() != null);
    } else {
      value = Functions.call(call);
      queries
          .translator()
          .spend(Translator.Budget.TEXT_FUNCTIONS, value.type().isText() ? 1 : 0, written.start);
    }
    var info = value.info() == null ? new ColumnInfo(name) : new ColumnInfo(value.info());
    info.setName(name.toLowerCase(Locale.ROOT));
    return value.describedBy(info);
  }

  @Override
  public Value visitColumn(AdqlParser.ColumnContext column) {
    List<String> written = Syntax.parts(column.name());
    Optional<Field> field = scope.column(written, column.start);
    if (field.isEmpty()) {
      queries
          .translator()
          .report(
              column.start,
              Scope.noColumn(written.getLast(), scope.candidates(written, column.start)));
      return Value.NULL.describedBy(new ColumnInfo(Names.unquoted(written.getLast())));
    }
    Value value = field.get().value();
    if (!(value.origin() instanceof Value.Stored(Source source))
        || scope.sources().contains(source)) {
      grouping.noteColumn(field.get(), column.start);
    }
    return value;
  }

  @Override
  public Value visitBracketed(AdqlParser.BracketedContext bracketed) {
    return visit(bracketed.expression());
  }

  @Override
  public Value visitScalar(AdqlParser.ScalarContext scalar) {
    return scalar(scalar.query());
  }

  private Value scalar(AdqlParser.QueryContext query) {
    Table table = subquery(query);
    Queries.requireWidth(table, 1, query.start);
    TypedColumn column = table.columns().getFirst();
    return new Value(table.sql(), column.type(), column.info(), null);
  }

  private Table subquery(AdqlParser.QueryContext query) {
    return queries.query(query, scope, Queries.UNLIMITED);
  }
}
