package org.subdwarf.catalogs.tables;

import org.subdwarf.catalogs.star.Target;

/** Reads one star as a person types it: a name, a Gaia id, or coordinates in any usual spelling. */
public final class StarQuery {
  private StarQuery() {}

  public static Target parse(String text) {
    throw new UnsupportedOperationException();
  }
}
