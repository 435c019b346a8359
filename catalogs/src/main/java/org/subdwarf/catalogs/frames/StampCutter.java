package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.subdwarf.catalogs.settings.Settings;

/** Cuts stamps from frames, on all cores. Safe for many threads. */
public final class StampCutter implements AutoCloseable {
  /** Uses the frames under a folder alone: no network and no cache. */
  public static StampCutter ofFolder(Path frames) {
    throw new UnsupportedOperationException();
  }

  /**
   * Fetches frames over HTTP and caches the stamps.
   *
   * @param urlTemplate a frame's address, with {run}, {camcol} and {name} to fill in
   * @param cache this archive's own cache folder
   */
  public static StampCutter ofArchive(String urlTemplate, Path cache, Settings settings) {
    throw new UnsupportedOperationException();
  }

  /**
   * Gives one outcome for each request, in order, reading each frame once. A missing or damaged
   * frame fails only its stars.
   *
   * @throws IOException if nothing can be done: no network, a full disk, or an interrupt
   */
  public List<Cut> cut(List<StampRequest> requests) throws IOException {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {
    throw new UnsupportedOperationException();
  }
}
