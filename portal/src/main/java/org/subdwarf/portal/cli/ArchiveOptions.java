package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.pipeline.ArchiveSky;
import org.subdwarf.catalogs.pipeline.LocalFrames;
import org.subdwarf.catalogs.pipeline.Sky;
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

  @Mixin private DataOption data = new DataOption();
  @Mixin private SettingsOptions settings = new SettingsOptions();

  Settings settings() {
    return settings.load();
  }

  Archive open() throws IOException {
    return folder == null ? Archive.remote(settings()) : Archive.local(folder, settings());
  }

  /** Opens the data folder, which holds either real or simulated stars. */
  DataFolder data(Archive archive) throws IOException {
    return data.open(archive.simulated());
  }

  /** The given folder of frames, or else the archive. */
  Sky sky(@Nullable Path frames) throws IOException {
    if (frames != null) {
      return new LocalFrames(frames);
    }
    Archive archive = open();
    return new ArchiveSky(archive, data(archive), settings());
  }

  Workspace workspace(ModelOptions model) throws IOException {
    Archive archive = open();
    return Workspace.open(settings(), data(archive), archive, model.open());
  }
}
