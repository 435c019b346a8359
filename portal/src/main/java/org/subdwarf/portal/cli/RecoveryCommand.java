package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.archive.Recovery;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.vo.sky.Cone;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import uk.ac.starlink.table.StarTable;

@Command(
    name = "recovery",
    description =
        "Tells how many known subdwarfs a search covered and found, leaving out training stars.")
final class RecoveryCommand implements Callable<Integer> {
  @Parameters(paramLabel = "RESULTS", description = "The table that search -o wrote.")
  private Path results;

  @Option(
      names = "--cone",
      paramLabel = "RA,DEC,DEG",
      description = "The circle that was searched, in degrees.")
  private @Nullable String cone;

  @Mixin private ArchiveOptions options;
  @Mixin private ModelOptions model;

  @Override
  public Integer call() throws IOException {
    Cone searched = SelectionOptions.cone(cone);
    StarTable table = TableReader.read(results);
    try (Archive archive = options.open();
        Classifier classifier = model.open()) {
      List<Recovery> all =
          Recovery.of(
              archive, searched, table, at -> classifier.inTraining(at.raDeg(), at.decDeg()));
      if (archive.simulated()) {
        System.out.println("These stars are simulated.");
      }
      String layout = "%-12s %7s %14s %14s %17s%n";
      System.out.printf(layout, "catalogue", "known", "covered", "found", "found if covered");
      for (Recovery one : all) {
        System.out.printf(
            layout,
            one.catalogue(),
            one.known(),
            one.covered() + " (" + percent(one.covered(), one.known()) + ")",
            one.found() + " (" + percent(one.found(), one.known()) + ")",
            percent(one.found(), one.covered()));
      }
    }
    return 0;
  }

  private static String percent(int part, int whole) {
    return whole == 0 ? "-" : Math.round(100.0 * part / whole) + "%";
  }
}
