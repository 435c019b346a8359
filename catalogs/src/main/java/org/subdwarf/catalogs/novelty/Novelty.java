package org.subdwarf.catalogs.novelty;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the catalogues already say of a star.
 *
 * @param source the catalogue that says so; for UNCHECKED, those that were not consulted
 * @param knownType its type there
 */
public record Novelty(Kind kind, @Nullable String source, @Nullable String knownType) {
  public static final Novelty UNCHECKED = new Novelty(Kind.UNCHECKED, null, null);

  /** A spectrum that says that the star is something else outweighs any score. */
  public boolean allowsHighConfidence() {
    return kind != Kind.KNOWN_OTHER;
  }

  /** The values of the {@code novelty} column. */
  public enum Kind {
    KNOWN,
    KNOWN_OTHER,
    EARLIER_CANDIDATE,
    NEW,
    UNCHECKED;

    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
