package org.subdwarf.catalogs.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.subdwarf.catalogs.archive.Slices;
import org.subdwarf.catalogs.files.JsonFiles;

/** The slices of a run's selection, a file each. */
record SliceFiles(Path folder, Runnable onKept) implements Slices {
  @Override
  public Optional<Slice> startingAt(long firstId) throws IOException {
    return Files.exists(file(firstId))
        ? Optional.of(JsonFiles.read(file(firstId), Slice.class))
        : Optional.empty();
  }

  @Override
  public void keep(Slice slice) throws IOException {
    Files.createDirectories(folder);
    JsonFiles.write(file(slice.firstId()), slice);
    onKept.run();
  }

  private Path file(long firstId) {
    return folder.resolve(firstId + ".json");
  }
}
