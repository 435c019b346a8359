package org.subdwarf.model.classify;

import java.util.Locale;

/** The paper's two-stage verdict. The first three are stage 2's classes, in its order. */
public enum StarClass {
  HOT_SUBDWARF,
  O_STAR,
  WHITE_DWARF,
  OTHER;

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean hot() {
    return this != OTHER;
  }
}
