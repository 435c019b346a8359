package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.subdwarf.catalogs.catalogue.Imports;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.tables.TableReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import uk.ac.starlink.table.StarTable;

@Command(
    name = "import",
    description = "Publishes a table in TAP as catalogs.NAME, also while the server runs.")
final class ImportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "TABLE", description = "Any table.")
  private Path table;

  @Option(
      names = "--name",
      required = true,
      paramLabel = "NAME",
      description = "Letters, digits and underscores.")
  private String name;

  @Option(names = "--known", description = "Count its stars as known when judging novelty.")
  private boolean known;

  @Option(names = "--replace", description = "Replace an earlier table of that name.")
  private boolean replace;

  @Mixin private DataOption data;

  @Override
  public Integer call() throws IOException {
    StarTable rows = TableReader.read(table);
    DataFolder folder = data.open();
    String published = new Imports(folder).add(name, rows, known, replace);
    System.err.printf(
        Locale.ROOT,
        "Published %,d rows as %s in %s%n",
        rows.getRowCount(),
        published,
        folder.root());
    return 0;
  }
}
