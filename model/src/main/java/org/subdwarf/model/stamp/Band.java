package org.subdwarf.model.stamp;

import java.util.Locale;

/** The SDSS filters, in the order of a stamp's planes. */
public enum Band {
  U,
  G,
  R,
  I,
  Z;

  public String letter() {
    return name().toLowerCase(Locale.ROOT);
  }
}
