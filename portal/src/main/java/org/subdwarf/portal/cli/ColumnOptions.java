package org.subdwarf.portal.cli;

import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.tables.ColumnChoice;
import picocli.CommandLine.Option;

/** Names a table's columns. */
final class ColumnOptions {
  @Option(
      names = "--ra-column",
      paramLabel = "NAME",
      description = "The right ascension (default: guessed).")
  private @Nullable String ra;

  @Option(
      names = "--dec-column",
      paramLabel = "NAME",
      description = "The declination (default: guessed).")
  private @Nullable String dec;

  @Option(
      names = "--id-column",
      paramLabel = "NAME",
      description = "The Gaia DR3 id (default: guessed).")
  private @Nullable String sourceId;

  @Option(
      names = "--name-column",
      paramLabel = "NAME",
      description = "The object's name (default: guessed).")
  private @Nullable String name;

  ColumnChoice choice() {
    return new ColumnChoice(ra, dec, sourceId, name);
  }
}
