package org.subdwarf.catalogs.browse;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;

/** The numbers that stars are filtered and plotted by. */
public enum Quantity {
  P("Probability", "COALESCE(p_subdwarf_gaia, p_subdwarf)", Quantity::probability),
  ALEATORIC("Aleatoric uncertainty", Column.S2_ALEATORIC_SOFTMAX),
  EPISTEMIC("Epistemic uncertainty", Column.S2_EPISTEMIC_SOFTMAX),
  G("Gaia G", Column.PHOT_G_MEAN_MAG),
  R("SDSS r", Column.MAG_R),
  BP_RP("BP − RP", Column.BP_RP),
  ABS_G("Absolute G", Column.ABS_G),
  U_G("u − g", Column.MAG_U, Column.MAG_G),
  G_R("g − r", Column.MAG_G, Column.MAG_R),
  RA("RA", Column.RA),
  DEC("Dec", Column.DEC);

  private interface Reading {
    double of(StarRow row);
  }

  private final String label;
  private final String adql;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Reading reading;

  Quantity(String label, String adql, Reading reading) {
    this.label = label;
    this.adql = adql;
    this.reading = reading;
  }

  Quantity(String label, Column column) {
    this(label, column.key(), row -> row.number(column));
  }

  Quantity(String label, Column blue, Column red) {
    this(
        label,
        "(" + blue.key() + " - " + red.key() + ")",
        row -> row.number(blue) - row.number(red));
  }

  static Optional<Quantity> named(String key) {
    return Stream.of(values()).filter(quantity -> quantity.key().equals(key)).findFirst();
  }

  /** Its name in a URL. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String label() {
    return label;
  }

  /** NaN where the star lacks it. */
  public double of(StarRow row) {
    return reading.of(row);
  }

  String adql() {
    return adql;
  }

  private static double probability(StarRow row) {
    return row.number(
        row.value(Column.P_SUBDWARF_GAIA) == null ? Column.P_SUBDWARF : Column.P_SUBDWARF_GAIA);
  }
}
