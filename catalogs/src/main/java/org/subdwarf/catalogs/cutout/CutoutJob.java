package org.subdwarf.catalogs.cutout;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.frames.CubeWriter;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.frames.StampRequest;
import org.subdwarf.catalogs.pipeline.Batches;
import org.subdwarf.catalogs.pipeline.Pipeline;
import org.subdwarf.catalogs.pipeline.Sky;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.stamp.Status;

/** Cuts a table's stars into a cube: one stamp and one row for each, in the table's order. */
public final class CutoutJob {
  private final UserTable input;
  private final Sky sky;
  private final List<Target> targets = new ArrayList<>();
  private final BitSet onEdge = new BitSet();

  public CutoutJob(UserTable input, Sky sky) {
    this.input = input;
    this.sky = sky;
  }

  /** Writes the cube, once, and tells {@code progress} how many rows are done. */
  public void write(Path file, IntConsumer progress) throws IOException {
    for (List<Target> part : Batches.split(input.targets(), Pipeline.MATCH_SIZE)) {
      targets.addAll(sky.complete(part));
    }
    // Where no archive added to what the user gave, the user's own columns say it all.
    boolean completed =
        IntStream.range(0, targets.size())
            .anyMatch(row -> !targets.get(row).gaia().equals(input.targets().get(row).gaia()));
    try (CubeWriter cube = new CubeWriter(file, targets.size(), sky.simulated())) {
      int done = 0;
      for (List<Integer> rows : Batches.of(targets, row -> targets.get(row).failure() == null)) {
        cut(rows, cube);
        done += rows.size();
        progress.accept(done);
      }
      cube.putTable(CubeTable.of(input.table(), targets, onEdge, completed));
    }
  }

  /** How many rows came to each status. */
  public Map<Status, Long> statuses() {
    return targets.stream()
        .collect(Collectors.groupingBy(CubeTable::status, TreeMap::new, Collectors.counting()));
  }

  private void cut(List<Integer> rows, CubeWriter cube) throws IOException {
    List<Cut> cuts =
        sky.cut(
            rows.stream()
                .map(targets::get)
                .map(star ->
                    new StampRequest(Objects.requireNonNull(star.centre()), star.frames(), null))
                .toList());
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.get(i);
      Target target = targets.get(row);
      switch (cuts.get(i)) {
        case Cut.Done done -> {
          cube.put(row, done.stamp());
          onEdge.set(row, done.edge());
          targets.set(row, target.withField(done.field()));
        }
        case Cut.Failed(Failure failure) ->
            targets.set(row, target.failed(failure.status(), failure.reason()));
      }
    }
  }
}
