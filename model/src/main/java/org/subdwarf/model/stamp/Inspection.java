package org.subdwarf.model.stamp;

import java.util.Set;

/**
 * What a stamp's pixels show, before any network sees them.
 *
 * @param reason for a status other than OK, the check that failed and by how much; else empty
 */
public record Inspection(Status status, String reason, Set<Flag> flags, Photometry photometry) {
  /** Measures and checks a stamp. Safe on any thread. */
  public static Inspection of(Stamp stamp) {
    throw new UnsupportedOperationException();
  }
}
