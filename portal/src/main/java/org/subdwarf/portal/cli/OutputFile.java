package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.table.TableFormat;
import uk.ac.starlink.table.StarTable;

/** A table file that a command is to write, checked before the work begins. */
record OutputFile(Path path, TableFormat format) {
  /** Refuses a file that could not be written, or that is one of the inputs. */
  static OutputFile of(Path path, Path... inputs) throws IOException {
    TableFormat format =
        TableFormat.ofFileName(path.toString())
            .orElseThrow(() ->
                new InputException(
                    "Cannot tell a format from the name "
                        + path
                        + ". End it with "
                        + Stream.of(TableFormat.values())
                            .map(known -> "." + known.extension())
                            .collect(Collectors.joining(", "))
                        + "."));
    checkWritable(path, inputs);
    return new OutputFile(path, format);
  }

  static void checkWritable(Path path, Path... inputs) throws IOException {
    Path folder = Objects.requireNonNullElse(path.toAbsolutePath().getParent(), path);
    if (Files.isDirectory(path) || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new InputException(
          "Cannot write "
              + path
              + ": it must name a file in a folder that exists and is writable.");
    }
    for (Path input : inputs) {
      if (Files.exists(path) && Files.exists(input) && Files.isSameFile(path, input)) {
        throw new InputException(path + " is the input, which would be lost. Name another output.");
      }
    }
  }

  void write(StarTable table) throws IOException {
    AtomicFiles.write(path, out -> format.write(table, out));
    System.err.printf(Locale.ROOT, "Wrote %,d rows to %s%n", table.getRowCount(), path);
  }
}
