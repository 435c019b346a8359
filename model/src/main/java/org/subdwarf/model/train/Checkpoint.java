package org.subdwarf.model.train;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import org.subdwarf.model.file.Safetensors;

/**
 * Where one phase of a training keeps its work. The name is a hash of all that the phase depends
 * on, so a run with other options neither reads nor overwrites it.
 */
record Checkpoint(Path file) {

  static Checkpoint of(Path folder, String phase, Object... inputs) {
    UUID key = UUID.nameUUIDFromBytes(Arrays.toString(inputs).getBytes(StandardCharsets.UTF_8));
    return new Checkpoint(folder.resolve(phase.replace(' ', '-') + "-" + key + ".checkpoint"));
  }

  /** Tells this phase from any other, wherever its folder has been moved. */
  @Override
  public String toString() {
    return file.getFileName().toString();
  }

  Optional<Safetensors> read() throws IOException {
    return Files.exists(file)
        ? Optional.of(Safetensors.read(Safetensors.map(file), file.toString()))
        : Optional.empty();
  }

  /** A kill leaves the old contents or the new. */
  void write(Safetensors contents) throws IOException {
    Path partial = file.resolveSibling(this + ".partial");
    Files.createDirectories(partial.toAbsolutePath().getParent());
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial))) {
      contents.write(out);
    }
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
