package org.subdwarf.catalogs.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.subdwarf.model.InputException;

/** The folder that holds everything a user has stored. Several processes may share it. */
public final class DataFolder {
  private static final int VERSION = 1;
  private static final String MARKER = "subdwarf-data.json";

  record Format(int version, boolean simulated) {}

  private final Path root;
  private final boolean simulated;

  private DataFolder(Path root, boolean simulated) {
    this.root = root;
    this.simulated = simulated;
  }

  /** Opens or creates a folder for real stars or for simulated ones; the two never mix. */
  public static DataFolder open(Path root, boolean simulated) throws IOException {
    DataFolder folder = openAsItIs(root, simulated);
    if (folder.simulated != simulated) {
      throw new InputException(
          root
              + " holds "
              + (simulated ? "real" : "simulated")
              + " stars, which never share a folder with "
              + (simulated ? "simulated" : "real")
              + " ones. Name another with --data.");
    }
    return folder;
  }

  /** Opens a folder of either kind, or creates one for real stars. */
  public static DataFolder open(Path root) throws IOException {
    return openAsItIs(root, false);
  }

  private static DataFolder openAsItIs(Path given, boolean simulatedIfNew) throws IOException {
    Path root = given.toAbsolutePath().normalize();
    if (Files.exists(root) && !Files.isDirectory(root)) {
      throw new InputException(given + " is a file, but --data needs a folder.");
    }
    Path marker = root.resolve(MARKER);
    if (!Files.exists(marker)) {
      Files.createDirectories(root);
      JsonFiles.write(marker, new Format(VERSION, simulatedIfNew));
    }
    if ("root".equals(System.getProperty("user.name"))) {
      refuseAnothersFolder(given, Files.getOwner(marker).getName());
    }
    Format format = JsonFiles.read(marker, Format.class);
    if (format.version() > VERSION) {
      throw new InputException(
          given
              + " was written by a newer Subdwarf (data format "
              + format.version()
              + "; this one reads up to "
              + VERSION
              + "). Upgrade to open it.");
    }
    return new DataFolder(root, format.simulated());
  }

  /** Root would leave files that the folder's own server can neither read nor delete. */
  private static void refuseAnothersFolder(Path given, String owner) {
    if (!owner.equals("root")) {
      throw new InputException(
          "%s belongs to the account %s. Run this as that account, with sudo -u %<s."
              .formatted(given, owner));
    }
  }

  public Path root() {
    return root;
  }

  public boolean simulated() {
    return simulated;
  }

  /** What TAP may read. */
  public Path published() throws IOException {
    return Files.createDirectories(root.resolve("published"));
  }

  /** A folder that only this account of the machine can enter, such as "runs" or "jobs". */
  public Path privateFolder(String name) throws IOException {
    Path folder = root.resolve(name);
    if (!root.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return Files.createDirectories(folder);
    }
    return Files.createDirectories(
        folder,
        java.nio.file.attribute.PosixFilePermissions.asFileAttribute(
            java.nio.file.attribute.PosixFilePermissions.fromString("rwx------")));
  }

  /** The stamps that were fetched from one archive. */
  public Path stampCache(String archiveKey) throws IOException {
    return Files.createDirectories(privateFolder("cache").resolve(archiveKey));
  }
}
