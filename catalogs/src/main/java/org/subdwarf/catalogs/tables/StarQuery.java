package org.subdwarf.catalogs.tables;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.InputException;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;

/** Reads one star as a person types it: a name, a Gaia id, or coordinates in any usual spelling. */
public final class StarQuery {
  private static final int MAX_LENGTH = 200;

  /** An IAU designation that is precise to about an arcsecond, such as SDSS's. */
  private static final Pattern DESIGNATION =
      Pattern.compile(
          "(?:SDSS ?J|J)?(\\d\\d)(\\d\\d)(\\d\\d\\.\\d+) ?([+-]\\d\\d)(\\d\\d)(\\d\\d(?:\\.\\d+)?)",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern LABELS =
      Pattern.compile("(?i)\\b(ra|dec?)\\b ?[=:]?|[()]|\\b(icrs|j2000)$");
  private static final Pattern ONLY_COORDINATES =
      Pattern.compile("[\\d\\s.,;:|+\\-hdms°º'′’\"″”]+");
  private static final Pattern NAME_THEN_POSITION =
      Pattern.compile(
          "(.*?\\p{L}.*?)[\\s,;|]+(\\d+[.:][\\d.:]+[\\s,;|]+[+-]?\\d+[.:][\\d.:]+"
              + "|\\d\\d? \\d\\d \\d\\d[\\d.]*[\\s,;|]+[+-]\\d\\d? \\d\\d \\d\\d[\\d.]*)");

  private StarQuery() {}

  /** Throws InputException if the text is empty, or is numbers that name no star. */
  public static Target parse(String text) {
    String tidy = Cells.text(text).replace('\t', ' ').replaceAll(" +", " ");
    if (tidy.isEmpty() || tidy.length() > MAX_LENGTH) {
      throw new InputException("Give a star's name, its Gaia DR3 id, or its RA and Dec.");
    }
    Long id = GaiaIds.parse(tidy);
    if (GaiaIds.isFloating(tidy) || (id != null && GaiaIds.areZeroFilled(List.of(id)))) {
      throw new InputException(
          "The Gaia id " + Cells.quote(tidy) + " is rounded. " + GaiaIds.REMEDY);
    } else if (id != null) {
      return Target.UNKNOWN.withGaia(
          new GaiaSource(id, Astrometry.NONE, Double.NaN, Double.NaN, Double.NaN));
    }
    Matcher designation = DESIGNATION.matcher(tidy);
    if (designation.matches()) {
      Target target = at(designation.replaceFirst("$1:$2:$3 $4:$5:$6"));
      return Character.isLetter(tidy.charAt(0)) ? target.withName(tidy) : target;
    }
    String bare = LABELS.matcher(tidy).replaceAll(" ").replace("deg", "d").strip();
    if (ONLY_COORDINATES.matcher(bare).matches() && !Character.isLetter(bare.charAt(0))) {
      return at(bare);
    }
    Matcher named = NAME_THEN_POSITION.matcher(tidy);
    return named.matches()
        ? at(named.group(2)).withName(named.group(1))
        : Target.UNKNOWN.withName(tidy);
  }

  /** Like {@link #parse}, for a row of a list: what cannot be read is a failed target. */
  static Target parseRow(String text) {
    try {
      return parse(text);
    } catch (InputException e) {
      return Target.UNKNOWN.failed(Status.BAD_POSITION, String.valueOf(e.getMessage()));
    }
  }

  private static Target at(String text) {
    List<String> halves = halves(text);
    if (halves.size() == 2) {
      double ra = Angles.raDeg(halves.get(0), 1);
      double dec = Angles.decDeg(halves.get(1), 1);
      if (Angles.onSky(ra, dec)) {
        return Target.UNKNOWN.withPosition(new SkyPosition(ra, dec));
      }
    }
    throw new InputException(
        Cells.quote(text)
            + " is not a position. Give RA (0 to 360) and Dec (-90 to 90) in degrees, as in"
            + " 323.2637 -0.7864, or as in 21:33:03.3 -00:47:11.");
  }

  /** Splits at the surest separator that there is, since a comma may be a decimal mark. */
  private static List<String> halves(String text) {
    for (String separator : List.of("[;|]", "(?<=[^\\s+-])[\\s,]*(?=[+-])", ", ")) {
      String[] parts = text.split(separator, -1);
      if (parts.length == 2) {
        return List.of(parts);
      }
    }
    List<String> words =
        List.of(text.split(text.contains(" ") && !text.contains(".") ? " +" : "[ ,]+"));
    if (words.size() == 1) {
      words = List.of(text.split(","));
    }
    int half = words.size() / 2;
    return words.size() % 2 != 0 || (half == 2 && !text.contains(" "))
        ? List.of()
        : List.of(
            String.join(" ", words.subList(0, half)),
            String.join(" ", words.subList(half, words.size())));
  }
}
