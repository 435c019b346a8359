package org.subdwarf.catalogs.browse;

import java.util.Locale;

/** The diagrams that stars are plotted in. Cells are about two pixels of a plot. */
public enum Plane {
  HR(Quantity.BP_RP, Quantity.ABS_G, 0.008, 0.08),
  COLOUR(Quantity.U_G, Quantity.G_R, 0.012, 0.012),
  SKY(Quantity.RA, Quantity.DEC, 1.5, 1.5);

  private final Quantity x;
  private final Quantity y;
  private final double cellWidth;
  private final double cellHeight;

  Plane(Quantity x, Quantity y, double cellWidth, double cellHeight) {
    this.x = x;
    this.y = y;
    this.cellWidth = cellWidth;
    this.cellHeight = cellHeight;
  }

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Quantity x() {
    return x;
  }

  public Quantity y() {
    return y;
  }

  double cellWidth() {
    return cellWidth;
  }

  double cellHeight() {
    return cellHeight;
  }
}
