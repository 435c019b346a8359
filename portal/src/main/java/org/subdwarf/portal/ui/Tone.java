package org.subdwarf.portal.ui;

import java.util.Locale;

/** The colour of a badge or a notice. Its words must say the same without it. */
public enum Tone {
  PLAIN,
  INFO,
  GOOD,
  WARN,
  BAD;

  public String className() {
    return "tone-" + name().toLowerCase(Locale.ROOT);
  }
}
