package org.subdwarf.catalogs.browse;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.frames.StampFile;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.vetting.Decision;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.vo.table.TableFormat;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.StarTable;

/** Writes a list to take away. Nothing is written until the list is known to be good. */
public final class Export {
  /** About 2.3 GB. */
  public static final int MAX_STAMPS = 50_000;

  private final StarList list;
  private final boolean simulated;

  public Export(StarList list, boolean simulated) {
    this.list = list;
    this.simulated = simulated;
  }

  /** The rows with their vetting and provenance. The caller closes it. */
  public StarTable table() throws IOException {
    return new ExportTable(list);
  }

  public void table(TableFormat format, OutputStream out) throws IOException {
    try (StarTable table = table()) {
      format.write(table, out);
    }
  }

  public void latex(OutputStream out) throws IOException {
    try (StarTable table = table()) {
      Latex.write(table, simulated, new OutputStreamWriter(out, StandardCharsets.UTF_8));
    }
  }

  /** The stars that have stamps, as a cube with their rows. */
  public void cube(OutputStream out) throws IOException {
    cube(list, false, out);
  }

  /** How many rows have a decision that gives a class to train on. */
  public int labelledCount() throws IOException {
    return labelled().counts().stars();
  }

  /** Those stars, once each, as a cube with the {@code label} column that training reads. */
  public void labelledCube(OutputStream out) throws IOException {
    cube(labelled(), true, out);
  }

  private StarList labelled() {
    return list.among(list.reviews().stars(decision -> decision.label().isPresent()));
  }

  private void cube(StarList stars, boolean labelled, OutputStream out) throws IOException {
    int count = stars.counts().stars();
    if (count > MAX_STAMPS) {
      throw new InputException(
          "A cube holds at most %d stamps, and the list has %d. Narrow the filter."
              .formatted(MAX_STAMPS, count));
    }
    List<ColumnInfo> columns = new ArrayList<>(Column.infos());
    if (labelled) {
      columns.add(ExportTable.column("label", "src.class", "The class that vetting gave the star"));
    }
    var table = new RowListStarTable(columns.toArray(ColumnInfo[]::new));
    table.getParameters().addAll(ExportTable.provenance(list));
    List<Path> files = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (StarRow star : stars.page(0, MAX_STAMPS)) {
      Optional<Path> file = stars.stamp(star);
      String id = star.text(Column.ID);
      if (file.isPresent() && (!labelled || seen.add(id))) {
        files.add(file.get());
        Object[] cells = Arrays.copyOf(star.cells(), columns.size());
        if (labelled) {
          cells[cells.length - 1] =
              list.reviews().decision(id).flatMap(Decision::label).orElseThrow().key();
        }
        table.addRow(cells);
      }
    }
    if (files.isEmpty()) {
      throw new InputException(
          labelled
              ? "No star of this list has been accepted or rejected yet."
              : "No star of this list has a stamp.");
    }
    Cube.write(files.size(), files.stream().map(Export::read).iterator(), table, simulated, out);
  }

  private static Stamp read(Path file) {
    try {
      return StampFile.read(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
