package org.subdwarf.catalogs.browse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.files.JsonFiles;
import org.subdwarf.catalogs.frames.StampFile;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.catalogs.results.ResultTable;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Plan;
import org.subdwarf.catalogs.runs.RunState;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.model.classify.Uncertainties;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.vo.sky.SkyPosition;
import org.subdwarf.vo.table.ParquetFiles;

/** A data folder whose finished runs are written directly, with random rows, ties and gaps. */
public final class MadeRuns {
  public final DataFolder data;
  public final RunStore store;

  public MadeRuns(Path folder) throws IOException {
    data = DataFolder.open(folder, true);
    store = new RunStore(data);
  }

  /** Adds a published search. */
  public List<StarRow> search(String id, String title, int stars) throws IOException {
    List<StarRow> rows = add(id, title, User.LOCAL, Selection.PAPER, stars);
    publish(id);
    return rows;
  }

  /** Adds a private list. */
  public List<StarRow> list(String id, User owner, int stars) throws IOException {
    return add(id, "A list", owner, null, stars);
  }

  public void publish(String id) throws IOException {
    Files.copy(data.root().resolve("runs/" + id + "/results.parquet"), published(id));
  }

  public void withdraw(String id) throws IOException {
    Files.delete(published(id));
  }

  private Path published(String id) throws IOException {
    return data.published().resolve("runs/" + id + ".parquet");
  }

  private List<StarRow> add(String id, String title, User owner, Selection selection, int stars)
      throws IOException {
    Path folder = data.privateFolder("runs").resolve(id);
    var random = new SplittableRandom(id.hashCode());
    List<StarRow> rows = new ArrayList<>();
    for (int row = 1; row <= stars; row++) {
      rows.add(star(id, row, random));
      float[] pixels = new float[Stamp.LENGTH];
      pixels[0] = row;
      StampFile.write(new Stamp(pixels), folder.resolve("stamps/0/" + row + ".fits"));
    }
    ParquetFiles.write(ResultTable.of(rows), folder.resolve("results.parquet"));
    JsonFiles.write(
        folder.resolve("progress.json"),
        Map.of("state", RunState.DONE, "message", "", "funnel", Funnel.of(stars), "open", false));
    var limits = new Uncertainties(0.1, 0.1, 0.1, 0.1);
    JsonFiles.write(
        folder.resolve("plan.json"),
        new Plan(
            id,
            title,
            owner.name(),
            Instant.EPOCH,
            selection,
            List.of(),
            "made",
            "Made up",
            true,
            "a model",
            "0123",
            0.5,
            limits,
            limits,
            "0"));
    return rows;
  }

  private static StarRow star(String runId, int row, SplittableRandom random) {
    var position = new SkyPosition(random.nextDouble(360), random.nextDouble(-20, 80));
    Map<Column, Object> cells = new EnumMap<>(Column.class);
    for (Column column : Column.values()) {
      if (column.info().getContentClass() == Float.class && random.nextInt(8) > 0) {
        cells.put(column, random.nextInt(11) / 10f);
      }
    }
    cells.put(Column.ID, position.designation());
    cells.put(Column.RUN_ID, runId);
    cells.put(Column.INPUT_ROW, row);
    cells.put(
        Column.SOURCE_ID, row % 5 == 0 ? null : 6_917_528_443_525_529_701L + random.nextInt(20));
    cells.put(Column.RA, position.raDeg());
    cells.put(Column.DEC, position.decDeg());
    cells.put(Column.STATUS, "ok");
    cells.put(Column.FLAGS, Arrays.asList(null, "edge", "edge,blended").get(row % 3));
    cells.put(Column.NOVELTY, Novelty.Kind.values()[random.nextInt(5)].key());
    cells.put(Column.CANDIDATE, row % 4 != 0);
    cells.put(Column.HIGH_CONFIDENCE, row % 4 == 1);
    return new StarRow(Stream.of(Column.values()).map(cells::get).toArray());
  }
}
