package org.subdwarf.catalogs.novelty;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what a catalogue's type says of a star. */
final class SpectralTypes {
  /** sdB, He-sdO, a bare sd, B1VI and composites such as F5+sdB; but not sdA, sd:F or sdM. */
  private static final Pattern SUBDWARF =
      Pattern.compile(
          "(?i)(?<![a-z])(i?He)?sd(?!:?[ac-np-z])|^[OB][\\d.]* ?VI(?!I)|hot.?sub|^(subdwarf|EHB|HS\\*)$");

  private static final Pattern CANDIDATE = Pattern.compile("(?i)cand|^HS\\?$");

  /** A low-resolution survey's "O", "B" or "OB" fits a subdwarf as well as anything else. */
  private static final Pattern VAGUE = Pattern.compile("(?i)(O|B|OB)?[-+:.?ep ]*");

  /** A placeholder, or a survey's class for every star. */
  private static final Pattern NO_TYPE =
      Pattern.compile("(?i)star|unknown|nan|null|none|n/?a|[-.?*~]+");

  private SpectralTypes() {}

  /** For an entry in a list of subdwarfs, where no type means that it is one. */
  static Novelty.Kind inSubdwarfList(@Nullable String type) {
    if (type != null && CANDIDATE.matcher(type).find()) {
      return Novelty.Kind.EARLIER_CANDIDATE;
    }
    return type == null || NO_TYPE.matcher(type).matches() || isSubdwarf(type)
        ? Novelty.Kind.KNOWN
        : Novelty.Kind.KNOWN_OTHER;
  }

  static boolean isSubdwarf(String type) {
    return SUBDWARF.matcher(type).find();
  }

  static boolean isVague(String type) {
    return VAGUE.matcher(type).matches();
  }
}
