package org.subdwarf.catalogs.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.catalogs.results.ResultTable;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.table.ParquetFiles;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableFormat;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.StarTable;

/** A run's rows so far. Each batch is on disk before it counts, so a resumed run repeats none. */
final class Journal {
  private final RunFolder folder;
  private final ResultTable table;
  private int parts;

  /** Takes up the rows of earlier attempts, except those that were unavailable. */
  Journal(RunFolder folder, int targets) throws IOException {
    this.folder = folder;
    table = new ResultTable(targets);
    if (Files.exists(folder.results())) {
      takeUp(ParquetFiles.stream(folder.results()));
    }
    Files.createDirectories(folder.parts());
    try (Stream<Path> files = Files.list(folder.parts())) {
      for (Path file : files.toList()) {
        String name = file.getFileName().toString();
        if (name.endsWith(".vot")) {
          takeUp(TableFiles.read(file, TableLimits.NONE));
          parts = Math.max(parts, Integer.parseInt(name.replace(".vot", "")));
        }
      }
    }
  }

  boolean lacks(int index) {
    return !table.has(index);
  }

  Funnel funnel() {
    return table.funnel();
  }

  void append(List<StarRow> rows) throws IOException {
    AtomicFiles.write(
        folder.parts().resolve(++parts + ".vot"),
        out -> TableFormat.VOTABLE.write(ResultTable.of(rows), out));
    for (StarRow row : rows) {
      table.add(row);
    }
  }

  /** Gathers the rows into the run's results, in the order of its targets. */
  void finish() throws IOException {
    folder.saveResults(table.finish());
    PathUtils.deleteDirectory(folder.parts());
  }

  private void takeUp(StarTable rows) throws IOException {
    StarRow.forEach(
        rows,
        row -> {
          if (row.status() != Status.UNAVAILABLE) {
            table.add(row);
          }
        });
  }
}
