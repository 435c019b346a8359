package org.subdwarf.catalogs.pipeline;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.frames.FrameFolder;
import org.subdwarf.catalogs.frames.StampCutter;
import org.subdwarf.catalogs.frames.StampRequest;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;

/** A folder of frames, and no network. */
public final class LocalFrames implements Sky {
  private final FrameFolder frames;
  private final StampCutter cutter;

  public LocalFrames(Path folder) {
    frames = FrameFolder.open(folder);
    cutter = StampCutter.ofFolder(frames);
  }

  @Override
  public List<Target> complete(List<Target> targets) throws IOException {
    List<Target> located = new ArrayList<>();
    for (Target target : targets) {
      located.add(locate(target));
    }
    return located;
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
    return frames.simulated();
  }

  @Override
  public void close() {
    cutter.close();
  }

  private Target locate(Target target) throws IOException {
    SkyPosition centre = target.centre();
    if (target.failure() != null) {
      return target;
    }
    if (centre == null) {
      return target.failed(
          Status.BAD_POSITION,
          "with local frames alone, a name or a Gaia id cannot be turned into a position");
    }
    return target.frames() != null
        ? target
        : cutter.locate(centre).map(target::withField).orElse(target);
  }
}
