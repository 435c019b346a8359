package org.subdwarf.topcat;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;

/** What a column can tell the classifier. */
enum Role {
  RA("RA", "pos.eq.ra", "(?i)_?(ra|raj2000|ra_?icrs|ra_?deg|ra2000|alpha_j2000)"),
  DEC("Dec", "pos.eq.dec", "(?i)_?(dec?|decl|dec?j2000|dec?_?icrs|dec?_?deg|dec?2000|delta_j2000)"),
  SOURCE_ID("Gaia DR3 id", "", "(?i)(gaia_?)?(e?dr3_?)?source(_?id)?|gaia_?(e?dr3)?(_?id)?"),
  NAME("Name", "", "(?i)name|main_id|object|target|designation"),
  PARALLAX("Parallax", "pos.parallax", "(?i)parallax|plx(_value)?"),
  PARALLAX_ERROR("Parallax error", "stat.error;pos.parallax", "(?i)(parallax|plx)_err(or)?|e_plx"),
  // In VizieR, GMAG is absolute and gmag is SDSS's.
  PHOT_G_MEAN_MAG("Gaia G", "", "Gmag|(?i:phot_g_mean_mag)"),
  RUWE("RUWE", "", "(?i)ruwe"),
  PMRA("Proper motion, RA", "pos.pm;pos.eq.ra", "(?i)pm_?ra"),
  PMDEC("Proper motion, Dec", "pos.pm;pos.eq.dec", "(?i)pm_?dec?");

  final String label;
  private final String ucd;
  private final Pattern names;

  Role(String label, String ucd, String names) {
    this.label = label;
    this.ucd = ucd;
    this.names = Pattern.compile("(" + names + ") ?([(\\[].*)?");
  }

  /**
   * The column as it is sent: marked by its UCD where the role has one, as its own name may tell
   * the classifier of a unit or an equinox, and otherwise under the role's name.
   */
  ColumnInfo mark(ColumnInfo original) {
    ColumnInfo info = new ColumnInfo(original);
    info.setUCD(ucd.isEmpty() ? null : ucd + ";meta.main");
    if (ucd.isEmpty()) {
      info.setName(name().toLowerCase(Locale.ROOT));
    }
    return info;
  }

  /** The likeliest of these columns, or -1. */
  int guess(StarTable table, List<Integer> columns) {
    int best = -1;
    int bestScore = 0;
    for (int i : columns) {
      int score = score(table.getColumnInfo(i));
      if (score > bestScore) {
        best = i;
        bestScore = score;
      }
    }
    return best;
  }

  private int score(ColumnInfo column) {
    String given =
        Objects.toString(column.getUCD(), "").toLowerCase(Locale.ROOT).replace(".trig", "");
    if (column.isArray() || column.getName().matches(".*(1950|1900|18\\d\\d).*")) {
      return 0;
    } else if (!ucd.isEmpty() && given.equals(ucd + ";meta.main")) {
      return 3;
    } else if (names.matcher(column.getName()).matches()) {
      return 2;
    }
    return !ucd.isEmpty() && given.equals(ucd) ? 1 : 0;
  }
}
