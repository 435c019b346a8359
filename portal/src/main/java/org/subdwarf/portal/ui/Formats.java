package org.subdwarf.portal.ui;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.subdwarf.catalogs.results.Probabilities;

/** Numbers and times as the portal writes them. */
public final class Formats {
  public static final String MISSING = "–";

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT)
          .withZone(java.time.ZoneOffset.UTC);

  private Formats() {}

  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** As in "1 star" and "2,000 stars". */
  public static String count(long count, String noun) {
    return count(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** With a true minus sign; a dash for NaN. */
  public static String fixed(double value, int decimals) {
    return Double.isNaN(value)
        ? MISSING
        : String.format(Locale.ROOT, "%." + decimals + "f", value)
            .replaceFirst("^-(?=[0.]+$)", "")
            .replace('-', '−');
  }

  /** A small positive number to three digits; a dash for NaN. */
  public static String significant(double value) {
    return Double.isNaN(value)
        ? MISSING
        : String.format(Locale.ROOT, value < 0.01 ? "%.2e" : "%.3g", value)
            .replace("e-0", "e-")
            .replace('-', '−');
  }

  /** A dash for NaN. */
  public static String probability(double value) {
    return Double.isNaN(value) ? MISSING : Probabilities.text(value);
  }

  public static String time(Instant time) {
    return TIME.format(time);
  }

  /** A column's value, such as {@code white_dwarf}, as the words "White dwarf". */
  public static String words(String key) {
    return key.isEmpty()
        ? key
        : key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1).replace('_', ' ');
  }
}
