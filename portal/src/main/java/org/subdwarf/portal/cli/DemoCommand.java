package org.subdwarf.portal.cli;

import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.runs.RunState;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.portal.server.Address;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description = "Searches a small simulated sky and opens the portal. Needs no network.")
final class DemoCommand implements Callable<Integer> {
  private static final long SEED = 2025;

  @Option(names = "--no-browser", description = "Only print the portal's address.")
  private boolean noBrowser;

  @Mixin private ServerOptions server;
  @Mixin private DataOption folder;
  @Mixin private ModelOptions model;
  @Mixin private SettingsOptions options;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Settings settings = options.load();
    Address address = server.address(settings);
    DataFolder data = DataFolder.open(folder.orUsual("demo"), true);
    Path sky = data.root().resolve("archive");
    System.err.println("The demo's stars are simulated: none of them exists.");
    System.err.println("Other commands reach it with --archive " + sky + " --data " + data.root());
    if (!Files.exists(sky)) {
      System.err.println("Generating the sky");
      DemoSky.generate(sky, SEED);
    }
    Workspace workspace =
        Workspace.open(settings, data, Archive.local(sky, settings), model.open());
    if (workspace
        .runs()
        .earlierSearch(Selection.PAPER, User.LOCAL)
        .filter(run -> run.state() == RunState.DONE)
        .isEmpty()) {
      ProgressPrinter.conclude(
          SearchCommand.search(workspace, Selection.PAPER, "The paper's search on a simulated sky")
              .funnel(),
          true);
    }
    ServerOptions.serve(workspace, address, this::browse);
    return 0;
  }

  private void browse(URI portal) {
    try {
      if (!noBrowser
          && Desktop.isDesktopSupported()
          && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE)) {
        Desktop.getDesktop().browse(portal);
      }
    } catch (IOException | java.awt.AWTError | LinkageError e) {
      System.err.println("Could not open a browser: " + e.getMessage());
    }
  }
}
