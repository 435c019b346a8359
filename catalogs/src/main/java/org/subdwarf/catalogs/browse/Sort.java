package org.subdwarf.catalogs.browse;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.vo.adql.Names;

/** The order of a list. Missing values come last, and ties go by run and row. */
public record Sort(String key, boolean descending) {
  private static final List<Column> COLUMNS =
      List.of(Column.ID, Column.SOURCE_ID, Column.NOVELTY, Column.FLAGS);

  public Sort {
    Filter.requireOneOf(
        Filter.SORT,
        key,
        Stream.concat(
                Stream.of(Quantity.values()).map(Quantity::key), COLUMNS.stream().map(Column::key))
            .toList());
  }

  /** Reads a key, with a minus sign before it for descending order. */
  static Sort parse(String text) {
    return new Sort(text.replaceFirst("^-", ""), text.startsWith("-"));
  }

  public String text() {
    return descending ? "-" + key : key;
  }

  String adql() {
    return expression() + (descending ? " DESC" : "") + ", run_id, input_row";
  }

  /** The condition that a row comes before this one. */
  String before(StarRow star) {
    String tie =
        "(run_id < %1$s OR (run_id = %1$s AND input_row < %2$s))"
            .formatted(Names.literal(star.text(Column.RUN_ID)), star.text(Column.INPUT_ROW));
    return literal(star)
        .map(value ->
            "(%1$s %2$s %3$s OR (%1$s = %3$s AND %4$s))"
                .formatted(expression(), descending ? ">" : "<", value, tie))
        .orElse("(" + expression() + " IS NOT NULL OR " + tie + ")");
  }

  private String expression() {
    return Quantity.named(key).map(Quantity::adql).orElse(key);
  }

  private Optional<String> literal(StarRow star) {
    Optional<Quantity> quantity = Quantity.named(key);
    if (quantity.isPresent()) {
      return quantity.map(q -> q.of(star)).filter(Double::isFinite).map(Range::number);
    }
    return Optional.ofNullable(star.value(Column.valueOf(key.toUpperCase(Locale.ROOT))))
        .map(value -> value instanceof String text ? Names.literal(text) : value.toString());
  }
}
