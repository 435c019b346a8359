package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;

/** The frames under a folder, flat or in a tree, found by their SDSS file names. */
public final class FrameFolder {
  private static final Pattern NAME =
      Pattern.compile("frame-([ugriz])-(\\d{6})-(\\d)-(\\d{4})\\.fits(\\.bz2)?");

  private final Path root;
  private final Map<Field, Map<Band, Path>> files = new TreeMap<>();

  private FrameFolder(Path root) {
    this.root = root;
  }

  /** Throws InputException if there is no such folder, or no frame in it. */
  public static FrameFolder open(Path root) {
    if (!Files.isDirectory(root)) {
      throw new InputException("There is no folder " + root + " to read frames from.");
    }
    FrameFolder folder = new FrameFolder(root);
    try {
      Files.walkFileTree(
          root,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          Integer.MAX_VALUE,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              folder.add(file);
              return FileVisitResult.CONTINUE;
            }

            // A disk's lost+found, or a loop of links, is no reason to give up the frames.
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new InputException("Cannot list the frames under " + root + ": " + e, e);
    }
    if (folder.files.isEmpty()) {
      throw new InputException(
          root
              + " holds no readable SDSS frames. They must keep their names, such as"
              + " frame-g-000094-1-0012.fits.bz2 (or .fits).");
    }
    return folder;
  }

  /** The fields that have all five frames, in order. */
  public List<Field> fields() {
    return files.keySet().stream().filter(this::isComplete).toList();
  }

  /** Throws IOException if that frame is not here. */
  public Path file(Field field, Band band) throws IOException {
    Path file = files.getOrDefault(field, Map.of()).get(band);
    if (file == null) {
      throw new IOException("there is no such file under " + root);
    }
    return file;
  }

  /** Whether the first readable frame says that it is simulated, as the demo's do. */
  public boolean simulated() {
    for (Map<Band, Path> bands : files.values()) {
      try {
        RangeSource first = RangeSource.of(bands.values().iterator().next());
        return FramePixels.use(first, FramePixels::header).simulated();
      } catch (IOException e) {
        // The stars of a damaged frame report it.
      }
    }
    return false;
  }

  Set<Field> fieldsWithAnyFrame() {
    return files.keySet();
  }

  boolean isComplete(Field field) {
    return files.getOrDefault(field, Map.of()).size() == Stamp.BANDS;
  }

  private void add(Path file) {
    Matcher name = NAME.matcher(file.getFileName().toString());
    if (name.matches()) {
      Field field =
          new Field(
              Integer.parseInt(name.group(2)),
              Integer.parseInt(name.group(3)),
              Integer.parseInt(name.group(4)));
      Band band = Band.valueOf(name.group(1).toUpperCase(Locale.ROOT));
      // Of two copies, the choice must not depend on the order of listing.
      files
          .computeIfAbsent(field, f -> new EnumMap<>(Band.class))
          .merge(band, file, (a, b) -> a.compareTo(b) <= 0 ? a : b);
    }
  }
}
