package org.subdwarf.model.stamp;

import java.util.Locale;

/** A caution about a star's score. */
public enum Flag {
  NOT_CLEAN("SDSS does not mark its photometry as clean"),
  EDGE("part of the stamp lies off the frame"),
  BLENDED("a neighbour's light falls on the star"),
  EXTENDED("the source is wider than a star"),
  UNLIKE_TRAINING("its colours or brightness are unlike those the model learnt from"),
  BANDS_DIFFER("its shape or place differs between bands, so its colours may be wrong"),
  UNLIKE_GAIA(
      "the list's parallax or G contradicts Gaia's, which was used; it may mean another star");

  private final String meaning;

  Flag(String meaning) {
    this.meaning = meaning;
  }

  /** The word in the {@code flags} column. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String meaning() {
    return meaning;
  }
}
