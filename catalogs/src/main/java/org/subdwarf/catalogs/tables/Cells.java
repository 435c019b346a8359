package org.subdwarf.catalogs.tables;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads single cells as people and spreadsheets write them. */
final class Cells {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");
  private static final Set<String> PLACEHOLDERS =
      Set.of("", "nan", "null", "none", "na", "n/a", "#n/a", "-", "--", "---", "...", "~", "\\n");

  private Cells() {}

  /** With plain spaces, minus signs and digits, and nothing around it. */
  static String tidy(String text) {
    StringBuilder tidy = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < 0x80) {
        tidy.append(c);
      } else if (c == '−' || Character.getType(c) == Character.DASH_PUNCTUATION) {
        tidy.append('-');
      } else if (c >= '！' && c <= '～') {
        tidy.append((char) (c - '！' + '!'));
      } else if (Character.getType(c) != Character.FORMAT) {
        tidy.append(Character.isSpaceChar(c) ? ' ' : c);
      }
    }
    return tidy.toString().strip();
  }

  /** The tidy text of a cell; empty if it holds nothing, or a placeholder such as NaN. */
  static String text(@Nullable Object cell) {
    String text = cell == null ? "" : tidy(cell.toString());
    if (text.length() <= 4 && PLACEHOLDERS.contains(text.toLowerCase(Locale.ROOT))) {
      return "";
    } else if (text.length() > 2 && text.startsWith("=\"") && text.endsWith("\"")) {
      return text.substring(2, text.length() - 1);
    }
    // Both are ways of keeping a spreadsheet from changing a value.
    return text.startsWith("'") ? text.substring(1) : text;
  }

  static boolean isNumber(String tidyText) {
    return NUMBER.matcher(tidyText).matches();
  }

  /** NaN if the cell is no number. A comma is a decimal mark. */
  static double number(@Nullable Object cell) {
    if (cell instanceof Number number) {
      return number.doubleValue();
    }
    String text = text(cell);
    return isNumber(text) ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
  }

  /** A count, whose thousands may be set off; 0 if the cell is none. */
  static int count(@Nullable Object cell) {
    String text = text(cell);
    boolean grouped = cell instanceof String && text.matches("\\d{1,3}[,. '’]\\d{3}");
    double value = grouped ? number(text.replaceAll("\\D", "")) : number(cell);
    return value == (int) value ? (int) value : 0;
  }

  /** For a message: short, on one line, and in quotes. */
  static String quote(@Nullable Object cell) {
    String text = String.valueOf(cell == null ? "" : cell).replaceAll("\\p{Cntrl}", " ");
    return "'" + (text.length() > 60 ? text.substring(0, 57) + "..." : text) + "'";
  }
}
