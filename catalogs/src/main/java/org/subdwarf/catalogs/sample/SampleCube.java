package org.subdwarf.catalogs.sample;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.frames.CubeWriter;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.frames.StampCutter;
import org.subdwarf.catalogs.frames.StampRequest;
import org.subdwarf.catalogs.sample.PaperSample.Labelled;
import org.subdwarf.catalogs.services.TableOf;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.model.stamp.Status;
import uk.ac.starlink.table.StarTable;

/** Fetches the stamps of labelled stars, and writes them as a cube that {@code train} reads. */
public final class SampleCube {
  private static final int BATCH = 64;

  /**
   * What came of it.
   *
   * @param unavailable the stars that were left out because their frames could not be had
   */
  public record Outcome(int written, int unavailable) {}

  private final StampCutter cutter;
  private final Consumer<String> notices;

  public SampleCube(StampCutter cutter, Consumer<String> notices) {
    this.cutter = cutter;
    this.notices = notices;
  }

  /** A first pass fills the stamp cache and finds the cube's size; a second copies the stamps. */
  public Outcome write(List<Labelled> stars, boolean simulated, Path file) throws IOException {
    List<Labelled> kept = new ArrayList<>();
    int unavailable = 0;
    for (int from = 0; from < stars.size(); from += BATCH) {
      List<Cut> cuts = cut(stars, from);
      for (int i = 0; i < cuts.size(); i++) {
        if (!(cuts.get(i) instanceof Cut.Failed(Failure failure))) {
          kept.add(stars.get(from + i));
        } else if (failure.status() == Status.UNAVAILABLE && unavailable++ == 0) {
          notices.accept(failure.reason());
        }
      }
      notices.accept(
          String.format(Locale.ROOT, "%,d of %,d stars done", from + cuts.size(), stars.size()));
    }
    if (kept.isEmpty()) {
      throw new IOException("The archive gave no stamp of a labelled star.");
    }
    AtomicFiles.make(file, partial -> copy(kept, simulated, partial));
    return new Outcome(kept.size(), unavailable);
  }

  private void copy(List<Labelled> stars, boolean simulated, Path file) throws IOException {
    try (CubeWriter cube = new CubeWriter(file, stars.size(), simulated)) {
      for (int index = 0; index < stars.size(); ) {
        for (Cut cut : cut(stars, index)) {
          switch (cut) {
            case Cut.Done done -> cube.put(index++, done.stamp());
            case Cut.Failed failed -> throw new IOException(failed.failure().reason());
          }
        }
      }
      cube.putTable(table(stars));
    }
  }

  private List<Cut> cut(List<Labelled> stars, int from) throws IOException {
    return cutter.cut(
        stars.subList(from, Math.min(stars.size(), from + BATCH)).stream()
            .map(one -> new StampRequest(one.sdss().position(), one.star().frames(), null))
            .toList());
  }

  private static StarTable table(List<Labelled> stars) {
    return new TableOf<>(stars)
        .column("label", String.class, Labelled::label)
        .column("objid", Long.class, one -> one.sdss().objId())
        .position("ra", "dec", one -> one.sdss().position())
        .gaia(one -> one.star().gaia())
        .build();
  }
}
