package org.subdwarf.catalogs.pipeline;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.frames.StampCutter;
import org.subdwarf.catalogs.frames.StampRequest;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.stamp.Status;

/** A folder of frames, and no network. */
public final class LocalFrames implements Sky {
  private final StampCutter cutter;

  public LocalFrames(Path folder) {
    cutter = StampCutter.ofFolder(folder);
  }

  @Override
  public List<Target> complete(List<Target> targets) {
    return targets.stream()
        .map(target ->
            target.failure() == null && target.centre() == null
                ? target.failed(
                    Status.BAD_POSITION,
                    "with local frames alone, a name or a Gaia id cannot be turned into a position")
                : target)
        .toList();
  }

  @Override
  public List<Cut> cut(List<StampRequest> requests) throws IOException {
    return cutter.cut(requests);
  }

  @Override
  public List<Novelty> novelty(List<Target> targets) {
    return Collections.nCopies(targets.size(), Novelty.UNCHECKED);
  }

  @Override
  public boolean simulated() {
    return false;
  }

  @Override
  public void close() {
    cutter.close();
  }
}
