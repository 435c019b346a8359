package org.subdwarf.catalogs.services;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.model.InputException;

/** The configured queries, and the columns that each must return. */
public enum Query {
  GAIA_MATCHED("gaia.select-matched", Columns.GAIA + " objid sdss_ra sdss_dec clean"),
  GAIA_IMAGED("gaia.select-imaged", Columns.GAIA),
  GAIA_ALL("gaia.select-all", Columns.GAIA),
  GAIA_BY_ID(
      "gaia.by-id", Columns.GAIA + " phot_bp_mean_flux_over_error phot_rp_mean_flux_over_error"),
  GAIA_BY_POSITION("gaia.by-position", Columns.GAIA + " idx"),
  VIZIER_MATCH("vizier.sdss-match", Columns.SDSS + " idx"),
  VIZIER_SPECTRA("vizier.sdss-spectra", Columns.SDSS),
  SKYSERVER_MATCH("skyserver.match", Columns.SDSS + " idx"),
  SKYSERVER_SPECTRA("skyserver.spectra", Columns.SDSS),
  SIMBAD_TYPES("simbad.types", "idx ra dec otype sp_type"),
  SIMBAD_NAMES("simbad.names", "id ra dec");

  private static final class Columns {
    static final String GAIA =
        "source_id ra dec pmra pmdec parallax parallax_error ruwe phot_g_mean_mag bp_rp";
    static final String SDSS = "objid sdss_ra sdss_dec clean";
  }

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z.-]+)}");

  private final String setting;
  private final String columns;

  Query(String setting, String columns) {
    this.setting = setting;
    this.columns = columns;
  }

  public String setting() {
    return setting;
  }

  List<String> columns() {
    return List.of(columns.split(" "));
  }

  /** The query's text, with its placeholders filled in. */
  public String text(Settings settings, Map<String, ?> values) {
    return fill(settings, setting, values);
  }

  /** A setting whose {names} are replaced by these values, or else by other settings. */
  public static String fill(Settings settings, String setting, Map<String, ?> values) {
    return PLACEHOLDER
        .matcher(settings.text(setting))
        .replaceAll(found -> {
          String name = found.group(1);
          Object value = values.containsKey(name) ? values.get(name) : settings.all().get(name);
          if (value == null) {
            throw new InputException(
                "The setting "
                    + setting
                    + " has the unknown placeholder "
                    + found.group()
                    + ". It may use "
                    + new TreeSet<>(values.keySet())
                    + " and the names of settings.");
          }
          return Matcher.quoteReplacement(
              value instanceof Double number ? plain(number) : value.toString());
        });
  }

  /** A number without an exponent, which not every service reads. */
  public static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  /** The query with TOP 1, if it has no TOP of its own. */
  public static String topOne(String query) {
    return query.replaceFirst("(?i)^\\s*SELECT\\s+(DISTINCT\\s+)?+(?!TOP\\b)", "SELECT $1TOP 1 ");
  }
}
