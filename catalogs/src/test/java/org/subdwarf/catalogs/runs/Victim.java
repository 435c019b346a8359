package org.subdwarf.catalogs.runs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.catalogue.Imports;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.vetting.Decision;
import org.subdwarf.catalogs.vetting.Vetting;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Device;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;

/**
 * Searches, imports, vets and publishes without end, and prints each thing once it is acknowledged.
 */
final class Victim {
  static final int IMPORTED_ROWS = 3000;

  private interface Step {
    String take(String name) throws Exception;
  }

  private Victim() {}

  static Workspace open(Path folder) throws IOException {
    Settings settings = Settings.defaults();
    return Workspace.open(
        settings,
        DataFolder.open(folder.resolve("data"), true),
        Archive.local(folder.resolve("sky"), settings),
        Classifier.open((Path) null, Device.CPU, notice -> {}));
  }

  /** Takes the folder, a name for this process, and the id of a finished private run. */
  public static void main(String[] args) throws Exception {
    Workspace workspace = open(Path.of(args[0]));
    Runs runs = workspace.runs();
    StarRow star = StarRow.allOf(workspace.store().results(args[2], User.LOCAL)).getFirst();
    Vetting vetting = new Vetting(workspace.data(), workspace.store());
    Imports imports = new Imports(workspace.data());
    runs.recover();
    repeat(
        args[1],
        20,
        name -> {
          vetting.add(star, Decision.UNSURE, name, User.LOCAL);
          return "vetted " + name;
        });
    repeat(
        args[1],
        300,
        name -> {
          RowListStarTable table =
              new RowListStarTable(new ColumnInfo[] {new ColumnInfo("n", Integer.class, null)});
          IntStream.range(0, IMPORTED_ROWS).forEach(n -> table.addRow(new Object[] {n}));
          return "imported " + imports.add(name, table, false, false);
        });
    repeat(
        args[1],
        10,
        name -> {
          runs.publish(args[2], User.LOCAL);
          return "published " + args[2];
        });
    repeat(
        args[1],
        0,
        name -> {
          String id = runs.search(Selection.PAPER, name, User.LOCAL).id();
          System.out.println("started " + id);
          return "published " + runs.await(id, User.LOCAL).id();
        });
  }

  private static void repeat(String prefix, int pauseMs, Step step) {
    new Thread(
            () -> {
              try {
                for (int n = 0; n < 10_000; n++) {
                  System.out.println(step.take(prefix + "_" + n));
                  Thread.sleep(pauseMs);
                }
              } catch (Exception e) {
                System.out.println("failed " + e);
              }
            })
        .start();
  }
}
