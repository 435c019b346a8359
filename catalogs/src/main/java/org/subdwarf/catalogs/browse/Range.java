package org.subdwarf.catalogs.browse;

import java.math.BigDecimal;
import org.subdwarf.model.InputException;

/** A closed interval. An open end is infinite. */
public record Range(double low, double high) {
  /** Reads {@code LOW..HIGH}, where either may be left out. */
  static Range parse(String name, String text) {
    String[] ends = text.split("\\.\\.", -1);
    try {
      if (ends.length == 2 && !text.contains("...")) {
        return new Range(
            end(ends[0], Double.NEGATIVE_INFINITY), end(ends[1], Double.POSITIVE_INFINITY));
      }
    } catch (NumberFormatException e) {
      throw notARange(name, text);
    }
    throw notARange(name, text);
  }

  /** The form that {@link #parse} reads. */
  public String text() {
    return number(low) + ".." + number(high);
  }

  public boolean unbounded() {
    return Double.isInfinite(low) && Double.isInfinite(high);
  }

  /** In plain decimal digits; empty for an open end. */
  public static String number(double value) {
    return Double.isInfinite(value)
        ? ""
        : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  private static double end(String text, double open) {
    double value = text.isBlank() ? open : new BigDecimal(text.strip()).doubleValue();
    if (!text.isBlank() && Double.isInfinite(value)) {
      throw new NumberFormatException();
    }
    return value;
  }

  private static InputException notARange(String name, String text) {
    return new InputException(
        name + " must be a range such as 0.5..0.9, 0.5.. or ..0.9, not '" + text + "'.");
  }
}
