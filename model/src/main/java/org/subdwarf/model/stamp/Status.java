package org.subdwarf.model.stamp;

import java.util.Locale;

/** Whether a star has a score, or why it has none. */
public enum Status {
  OK("scored"),
  BAD_POSITION("its position is missing or unreadable"),
  OUTSIDE_SDSS("SDSS has no image or no object there"),
  NOT_CLEAN("a search drops stars whose SDSS photometry is not marked clean"),
  NO_SOURCE("there is no star at the centre of the stamp"),
  SATURATED("the star saturates the detector"),
  BAD_PIXELS("the pixels are damaged, empty or not in nanomaggies"),
  UNAVAILABLE("an archive did not deliver; a retry may mend it");

  private final String meaning;

  Status(String meaning) {
    this.meaning = meaning;
  }

  /** The value in the {@code status} column. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String meaning() {
    return meaning;
  }
}
