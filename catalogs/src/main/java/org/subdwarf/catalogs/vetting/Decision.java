package org.subdwarf.catalogs.vetting;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.classify.StarClass;

/**
 * What a person makes of a star. A rejection says what it is instead, since training needs that.
 */
public enum Decision {
  ACCEPT("Accepted", Review.ACCEPTED, StarClass.HOT_SUBDWARF),
  REJECT("Rejected", Review.REJECTED, StarClass.OTHER),
  WHITE_DWARF("Rejected: white dwarf", Review.REJECTED, StarClass.WHITE_DWARF),
  O_STAR("Rejected: O star", Review.REJECTED, StarClass.O_STAR),
  BAD_IMAGE("Rejected: bad image", Review.REJECTED, null),
  UNSURE("Unsure", Review.UNSURE, null);

  private final String words;
  private final Review review;
  private final @Nullable StarClass label;

  Decision(String words, Review review, @Nullable StarClass label) {
    this.words = words;
    this.review = review;
    this.label = label;
  }

  public String words() {
    return words;
  }

  public Review review() {
    return review;
  }

  /** The class to train on, where the decision gives one. */
  public Optional<StarClass> label() {
    return Optional.ofNullable(label);
  }
}
