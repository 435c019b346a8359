package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;

/** Frames in a folder. Their headers are read once, when a position first has to be found. */
final class FolderFrames implements FrameStore {
  /** The survey's reference band first; another stands in if that frame is unreadable. */
  private static final List<Band> BY_PREFERENCE = List.of(Band.R, Band.I, Band.G, Band.U, Band.Z);

  private final FrameFolder folder;
  private final Workers workers;
  private final Map<Field, FrameHeader> headers = new ConcurrentSkipListMap<>();
  private final Map<Field, String> problems = new ConcurrentSkipListMap<>();
  private boolean indexed;

  FolderFrames(FrameFolder folder, Workers workers) {
    this.folder = folder;
    this.workers = workers;
  }

  @Override
  public <T> T read(Field field, Band band, FramePixels.Use<T> use) throws FrameException {
    try {
      return FramePixels.use(RangeSource.of(folder.file(field, band)), use);
    } catch (IOException e) {
      throw new FrameException(field, band, e);
    }
  }

  /** Where fields overlap, takes a complete one, and then that with the most room around. */
  @Override
  public Location locate(SkyPosition position) throws IOException {
    index();
    Optional<Field> best =
        headers.entrySet().stream()
            .filter(entry -> entry.getValue().marginPixels(position) >= 0)
            .max(
                Comparator.comparing(
                        (Map.Entry<Field, FrameHeader> entry) -> folder.isComplete(entry.getKey()))
                    .thenComparing(entry -> entry.getValue().marginPixels(position)))
            .map(Map.Entry::getKey);
    if (best.isPresent()) {
      return new Location.In(best.get());
    }
    return new Location.Nowhere(
        problems.values().stream()
            .findFirst()
            .map(why -> new Failure(Status.UNAVAILABLE, "it is on no readable frame; " + why))
            .orElse(new Failure(Status.OUTSIDE_SDSS, "it is on none of the folder's frames")));
  }

  private synchronized void index() throws IOException {
    if (!indexed) {
      workers.runAll(
          folder.fieldsWithAnyFrame().stream()
              .<Workers.Task>map(field -> () -> readHeader(field))
              .toList());
      indexed = true;
    }
  }

  private void readHeader(Field field) {
    for (Band band : BY_PREFERENCE) {
      try {
        headers.put(field, read(field, band, FramePixels::header));
        problems.remove(field);
        return;
      } catch (FrameException e) {
        problems.putIfAbsent(field, String.valueOf(e.getMessage()));
      }
    }
  }
}
