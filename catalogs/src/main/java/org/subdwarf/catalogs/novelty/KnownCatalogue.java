package org.subdwarf.catalogs.novelty;

import uk.ac.starlink.table.StarTable;

/** Stars that are already known, searchable by Gaia id and by position. */
public final class KnownCatalogue {
  /** Indexes a table that the user imported; throws InputException if it names no stars. */
  public static KnownCatalogue of(String name, StarTable table) {
    throw new UnsupportedOperationException();
  }
}
