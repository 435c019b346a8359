package org.subdwarf.model.gaia;

import java.util.Locale;

/** How far a parallax can be trusted. */
public enum ParallaxQuality {
  GOOD,
  WEAK,
  SUSPECT,
  NONE;

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
