package org.subdwarf.portal.cli;

import java.nio.file.Path;

/** Where the platform keeps a user's files. */
final class UserFolders {
  private UserFolders() {}

  static Path data() {
    return folder("LOCALAPPDATA", "XDG_DATA_HOME", ".local/share");
  }

  static Path settings() {
    return folder("APPDATA", "XDG_CONFIG_HOME", ".config");
  }

  private static Path folder(String windowsVariable, String xdgVariable, String underHome) {
    String os = System.getProperty("os.name");
    String chosen = System.getenv(os.startsWith("Windows") ? windowsVariable : xdgVariable);
    if (chosen != null && !chosen.isEmpty()) {
      return Path.of(chosen, "subdwarf");
    }
    return Path.of(
        System.getProperty("user.home"),
        os.startsWith("Mac") ? "Library/Application Support" : underHome,
        "subdwarf");
  }
}
