package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.files.DataFolder;
import picocli.CommandLine.Option;

/** Chooses the data folder. */
final class DataOption {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The data folder (default: in the user's own data folder).")
  private @Nullable Path folder;

  /** The folder that was named, or else the usual one with this name. */
  Path orUsual(String name) {
    return folder != null ? folder : UserFolders.data().resolve(name);
  }

  /** Opens the folder, whichever kind of stars it holds. */
  DataFolder open() throws IOException {
    return DataFolder.open(orUsual("data"));
  }

  DataFolder open(boolean simulated) throws IOException {
    return DataFolder.open(orUsual(simulated ? "simulated" : "data"), simulated);
  }
}
