package org.subdwarf.catalogs.vetting;

import java.util.Locale;

/** Where a star stands in vetting. */
public enum Review {
  UNVETTED,
  ACCEPTED,
  REJECTED,
  UNSURE;

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
