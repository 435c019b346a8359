package org.subdwarf.catalogs.local;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.files.JsonFiles;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.vo.table.ParquetFiles;
import uk.ac.starlink.table.StarTable;

/**
 * The layout of a local archive: a marker, tables under their real names, and frames as in the SDSS
 * tree.
 */
public record ArchiveFolder(Path root) {
  private static final String MARKER = "subdwarf-archive.json";
  private static final Pattern FRAME_NAME =
      Pattern.compile("frame-g-(\\d{6})-(\\d)-(\\d{4})\\.fits\\.bz2");

  /**
   * What an archive says of itself.
   *
   * @param id keys its stamp cache and runs wherever the folder lies; without one, the path does
   */
  public record Marker(boolean simulated, String description, @Nullable String id) {
    public Marker(boolean simulated, String description) {
      this(simulated, description, null);
    }
  }

  /** Whether the folder holds a finished archive. */
  public boolean exists() {
    return Files.isRegularFile(root.resolve(MARKER));
  }

  public Marker marker() {
    if (!exists()) {
      throw new InputException(
          root
              + " is no local archive: it has no "
              + MARKER
              + ". For a folder of frames alone, use --frames.");
    }
    try {
      Marker marker = JsonFiles.read(root.resolve(MARKER), Marker.class);
      return marker.description() == null
          ? new Marker(marker.simulated(), root.toString(), marker.id())
          : marker;
    } catch (IOException e) {
      throw new InputException(
          e.getMessage() + ". Expected {\"simulated\": false, \"description\": \"...\"}.", e);
    }
  }

  /** Where a frame belongs. Its folder may not exist yet. */
  public Path frame(Field field, Band band) {
    return frames().resolve(field.run() + "/" + field.camcol() + "/" + field.frameName(band));
  }

  /** The folder that holds a folder for each SDSS run. */
  public Path frames() {
    return root.resolve("frames/301");
  }

  /** One of the fields that the archive has frames of. */
  public Optional<Field> anyField() throws IOException {
    if (!Files.isDirectory(frames())) {
      return Optional.empty();
    }
    try (Stream<Path> files = Files.walk(frames(), FileVisitOption.FOLLOW_LINKS)) {
      return files
          .map(file -> FRAME_NAME.matcher(file.getFileName().toString()))
          .filter(Matcher::matches)
          .map(name ->
              new Field(
                  Integer.parseInt(name.group(1)),
                  Integer.parseInt(name.group(2)),
                  Integer.parseInt(name.group(3))))
          .findFirst();
    }
  }

  Path tables() {
    return root.resolve("tables");
  }

  /**
   * Writes the stars' tables, and last the marker, which makes the folder an archive. So put the
   * frames in place first.
   */
  public void write(List<ArchiveStar> stars, Marker marker) throws IOException {
    for (Map.Entry<String, StarTable> table : ArchiveTables.of(stars).entrySet()) {
      Path file = tables().resolve(table.getKey() + ".parquet");
      Files.createDirectories(file.getParent());
      AtomicFiles.make(file, partial -> ParquetFiles.write(table.getValue(), partial));
    }
    String id = Integer.toHexString(stars.stream().map(ArchiveStar::position).toList().hashCode());
    JsonFiles.write(root.resolve(MARKER), new Marker(marker.simulated(), marker.description(), id));
  }
}
