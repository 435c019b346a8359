package org.subdwarf.model.stamp;

import java.util.Locale;
import java.util.Optional;

/** A failed check. */
record Fault(Status status, String reason) {
  static Optional<Fault> of(Status status, String reason) {
    return Optional.of(new Fault(status, reason));
  }

  /** A number to three significant digits, for a reason. */
  static String figure(double value) {
    return String.format(Locale.ROOT, "%.3g", value);
  }
}
