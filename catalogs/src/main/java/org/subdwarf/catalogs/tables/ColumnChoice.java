package org.subdwarf.catalogs.tables;

import org.jspecify.annotations.Nullable;

/** Columns that the user names, where they cannot or should not be guessed. */
public record ColumnChoice(
    @Nullable String ra, @Nullable String dec, @Nullable String sourceId, @Nullable String name) {
  public static final ColumnChoice GUESS = new ColumnChoice(null, null, null, null);
}
