package org.subdwarf.catalogs.tables;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Gaia DR3 source ids, and never one that has lost digits. */
final class GaiaIds {
  static final String REMEDY =
      "A spreadsheet keeps only 15 digits of a number. Export the ids again as text, or give"
          + " positions.";

  private static final Pattern ID =
      Pattern.compile("(?:Gaia[ _]*(?:E?DR3)?[ _]*)?(\\d{10,19})", Pattern.CASE_INSENSITIVE);
  // An id is a level-12 HEALPix index times 2^35, plus a running number (Gaia DR3 data model).
  private static final long SMALLEST = 1L << 32;
  private static final long LARGEST = 12L << 59;
  private static final int SPREADSHEET_DIGITS = 15;
  private static final int COMPONENTS = 128;

  private GaiaIds() {}

  static @Nullable Long parse(@Nullable Object cell) {
    Matcher matcher = ID.matcher(Cells.text(cell));
    if (!matcher.matches()) {
      return null;
    }
    long id = Long.parseUnsignedLong(matcher.group(1));
    return id >= SMALLEST && id < LARGEST ? id : null;
  }

  /** Whether the cell is an id that has been through a floating-point number, as 4.58E+18 has. */
  static boolean isFloating(@Nullable Object cell) {
    return parse(cell) == null
        && Cells.number(cell) >= SMALLEST
        && !Cells.text(cell).matches("\\d+");
  }

  /**
   * Whether a spreadsheet has put zeros for the digits past its fifteenth. A true id may end in
   * zeros too, but it is nearly always a multiple of 128, and several in a row do not.
   */
  static boolean areZeroFilled(List<Long> ids) {
    List<Long> tooLong =
        ids.stream().filter(id -> id.toString().length() > SPREADSHEET_DIGITS).toList();
    return tooLong.stream()
            .allMatch(id -> id.toString().substring(SPREADSHEET_DIGITS).matches("0+"))
        && (tooLong.size() >= 3 || tooLong.stream().anyMatch(id -> id % COMPONENTS != 0));
  }
}
