package org.subdwarf.portal.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.settings.Settings;
import picocli.CommandLine.Option;

/** Gathers the settings from their file, the environment and flags. */
final class SettingsOptions {
  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "A settings file (default: subdwarf.properties in the user's settings folder).")
  private @Nullable Path file;

  @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Changes one setting.")
  private Map<String, String> changes = new HashMap<>();

  Settings load() {
    Settings settings = Settings.defaults();
    Path usual = UserFolders.settings().resolve("subdwarf.properties");
    if (file != null || Files.exists(usual)) {
      settings = settings.withFile(file != null ? file : usual);
    }
    return settings.withEnvironment(System.getenv()).with(changes);
  }
}
