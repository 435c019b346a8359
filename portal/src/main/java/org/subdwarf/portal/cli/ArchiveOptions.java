package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.settings.Settings;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Chooses the archive and the data folder. */
final class ArchiveOptions {
  @Option(
      names = "--archive",
      paramLabel = "DIR",
      description = "A local archive (default: the real services).")
  @Nullable Path folder;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The data folder (default: in the user's data folder).")
  private @Nullable Path data;

  @Mixin private SettingsOptions settings = new SettingsOptions();

  Settings settings() {
    return settings.load();
  }

  Archive open() throws IOException {
    return folder == null ? Archive.remote(settings()) : Archive.local(folder, settings());
  }

  /** Opens the data folder, which holds either real or simulated stars. */
  DataFolder data(Archive archive) throws IOException {
    return DataFolder.open(
        data != null
            ? data
            : UserFolders.data().resolve(archive.simulated() ? "simulated" : "data"),
        archive.simulated());
  }
}
