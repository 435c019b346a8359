package org.subdwarf.catalogs.training;

import java.util.Locale;

/** The three parts of a labelled sample. */
enum Split {
  TRAIN,
  VALIDATION,
  TEST;

  /** Deals consecutive numbers out in the paper's proportions, 6:2:2. */
  static Split dealt(int number) {
    return switch (number % 5) {
      case 1 -> VALIDATION;
      case 2 -> TEST;
      default -> TRAIN;
    };
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
