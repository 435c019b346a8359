package org.subdwarf.catalogs.tables;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads right ascensions and declinations, decimal or sexagesimal. */
final class Angles {
  private static final Pattern SEXAGESIMAL =
      Pattern.compile(
          "([+-]?) ?(\\d{1,3}) *([:hd°º ]) *(\\d{1,2}(?:[.,]\\d*)?)"
              + "(?: *[:m'′’ ] *(\\d{1,2}(?:[.,]\\d*)?) *(?:s|\"|″|”|'')?| *[m'′’])?",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern WITH_UNIT =
      Pattern.compile("([+-]?[\\d.,]+) ?(h|d|deg|°|º)", Pattern.CASE_INSENSITIVE);

  private Angles() {}

  /**
   * In degrees; NaN if unreadable. Sexagesimal is in hours unless it is marked as degrees.
   *
   * @param unitDeg the size of the unit that a plain number is in
   */
  static double raDeg(@Nullable Object cell, double unitDeg) {
    return degrees(cell, unitDeg, true);
  }

  static double decDeg(@Nullable Object cell, double unitDeg) {
    return degrees(cell, unitDeg, false);
  }

  static boolean isSexagesimal(String tidyText) {
    return SEXAGESIMAL.matcher(tidyText).matches();
  }

  /** Right ascensions from -180 are allowed, as in catalogues that span RA 0. */
  static boolean onSky(double raDeg, double decDeg) {
    return raDeg >= -180 && raDeg <= 360 && Math.abs(decDeg) <= 90;
  }

  /** The size of a unit of angle in degrees; NaN for any other unit. */
  static double unitDeg(String unit) {
    return switch (unit.toLowerCase(Locale.ROOT).replace("\"", "").strip()) {
      case "deg", "degree", "degrees", "d", "°", "angle[deg]" -> 1;
      case "rad", "radian", "radians" -> Math.toDegrees(1);
      case "h", "hr", "hrs", "hour", "hours", "hourangle" -> 15;
      case "arcmin" -> 1 / 60.0;
      case "arcsec" -> 1 / 3600.0;
      case "mas" -> 1 / 3.6e6;
      case "uas", "µas", "μas" -> 1 / 3.6e9;
      default -> Double.NaN;
    };
  }

  private static double degrees(@Nullable Object cell, double unitDeg, boolean inHours) {
    double plain = Cells.number(cell);
    if (!Double.isNaN(plain)) {
      return plain * unitDeg;
    }
    String text = Cells.text(cell);
    Matcher marked = WITH_UNIT.matcher(text);
    if (marked.matches()) {
      return Cells.number(marked.group(1)) * (marked.group(2).equalsIgnoreCase("h") ? 15 : 1);
    }
    Matcher parts = SEXAGESIMAL.matcher(text);
    if (!parts.matches()) {
      return Double.NaN;
    }
    double minutes = Cells.number(parts.group(4));
    double seconds = parts.group(5) == null ? 0 : Cells.number(parts.group(5));
    boolean negative = parts.group(1).equals("-");
    boolean hours = inHours && !"dD°º".contains(parts.group(3));
    // Rounding leaves 60.0 seconds in many catalogues.
    if (minutes >= 60
        || seconds > 60
        || (seconds > 0 && minutes % 1 != 0)
        || (inHours && negative)
        || (!inHours && parts.group(3).equalsIgnoreCase("h"))) {
      return Double.NaN;
    }
    double value = Integer.parseInt(parts.group(2)) + minutes / 60 + seconds / 3600;
    return (negative ? -value : value) * (hours ? 15 : 1);
  }
}
