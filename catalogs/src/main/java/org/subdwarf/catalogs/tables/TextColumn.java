package org.subdwarf.catalogs.tables;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.table.Csv;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.DescribedValue;

/** Learns from all its cells which type a column of text can take without losing anything. */
final class TextColumn {
  private static final Pattern WHOLE = Pattern.compile("[+-]?\\d+");
  private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
  private static final int EXACT_DIGITS = 15;

  private final boolean semicolons;
  private boolean anyValue;
  private boolean allBooleans = true;
  private boolean allNumbers = true;
  private boolean allWhole = true;
  private boolean allInts = true;
  private boolean longDigits;
  private boolean exponents;
  private boolean points;
  private boolean commas;
  private boolean decimalCommas;

  private int minDecimals = Integer.MAX_VALUE;

  /** In a file with semicolons between its cells, a comma in a number is a decimal mark. */
  TextColumn(boolean semicolons) {
    this.semicolons = semicolons;
  }

  void see(String cell) {
    if ((!allNumbers && !allBooleans) || Cells.text(cell).isEmpty()) {
      return;
    }
    String text = Cells.tidy(cell);
    anyValue = true;
    allBooleans &= text.equals("true") || text.equals("false");
    if (WHOLE.matcher(text).matches()) {
      seeWhole(text);
    } else if (Cells.isNumber(text)) {
      allWhole = false;
      int mark = Math.max(text.indexOf('.'), text.indexOf(','));
      minDecimals = Math.min(minDecimals, text.length() - mark - 1);
      exponents |= text.indexOf('e') >= 0 || text.indexOf('E') >= 0;
      points |= text.indexOf('.') >= 0;
      if (text.indexOf(',') >= 0) {
        commas = true;
        decimalCommas |= semicolons || !THOUSANDS.matcher(text).matches();
      }
      // Such as the label 1E2259, or an id that has been rounded.
      double size = Math.abs(Cells.number(text));
      allNumbers &= size < Double.MAX_VALUE && !(exponents && size >= 1e15 && size < 1e19);
    } else {
      allNumbers = false;
    }
  }

  private void seeWhole(String text) {
    minDecimals = 0;
    longDigits |= text.length() > EXACT_DIGITS;
    try {
      long value = Long.parseLong(text);
      allInts &= value == (int) value;
      // 007 and -00 would not come back as they were.
      allNumbers &= Long.toString(value).equals(text.startsWith("+") ? text.substring(1) : text);
    } catch (NumberFormatException e) {
      allNumbers = false;
    }
  }

  ColumnInfo info(String name) {
    ColumnInfo info = new ColumnInfo(name, type(), null);
    if (type() == Double.class && !exponents) {
      info.setAuxDatum(new DescribedValue(Csv.MIN_DECIMALS, minDecimals));
    }
    return info;
  }

  @Nullable Object value(String cell) {
    Class<?> type = type();
    if (type == String.class) {
      return cell.isEmpty() ? null : cell;
    }
    String text = Cells.text(cell);
    if (text.isEmpty()) {
      return null;
    } else if (type == Double.class) {
      return Double.valueOf(text.replace(',', '.'));
    } else if (type == Long.class) {
      return Long.valueOf(text);
    } else if (type == Integer.class) {
      return Integer.valueOf(text);
    }
    return Boolean.valueOf(text);
  }

  private Class<?> type() {
    if (anyValue && allBooleans) {
      return Boolean.class;
    } else if (!anyValue || !allNumbers) {
      return String.class;
    } else if (allWhole) {
      return allInts ? Integer.class : Long.class;
    }
    return longDigits || (commas && (points || !decimalCommas)) ? String.class : Double.class;
  }
}
