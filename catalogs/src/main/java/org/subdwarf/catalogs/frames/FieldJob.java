package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;

/** The stamps wanted from one field. Its bands are cut side by side, and the last one finishes. */
final class FieldJob {
  /** Takes each star's outcome. */
  interface Results {
    void cut(int index, Field field, StampFile stamp) throws IOException;

    void failed(int index, Failure failure);
  }

  private final Field field;
  private final Map<Integer, SkyPosition> centresByIndex = new LinkedHashMap<>();
  private final Map<Band, List<Cutout>> planes = new EnumMap<>(Band.class);
  private final Map<Band, String> problems = new EnumMap<>(Band.class);
  private int bandsLeft = Stamp.BANDS;

  FieldJob(Field field) {
    this.field = field;
  }

  void add(int index, SkyPosition centre) {
    centresByIndex.put(index, centre);
  }

  void cut(Band band, FrameStore frames, Results results) throws IOException {
    try {
      if (!hasFailedBefore(band)) {
        List<Cutout> cut = frames.read(field, band, this::cutAll);
        synchronized (this) {
          planes.put(band, cut);
        }
      }
    } catch (FrameStore.FrameException e) {
      synchronized (this) {
        problems.put(band, String.valueOf(e.getMessage()));
      }
    }
    if (wasLast()) {
      finish(results);
    }
  }

  /** Only later bands are skipped, so the reason given is always that of the first to fail. */
  private synchronized boolean hasFailedBefore(Band band) {
    return problems.keySet().stream().anyMatch(failed -> failed.compareTo(band) < 0);
  }

  private synchronized boolean wasLast() {
    return --bandsLeft == 0;
  }

  private List<Cutout> cutAll(FramePixels frame) throws IOException {
    List<Cutout> cut = new ArrayList<>();
    for (SkyPosition centre : centresByIndex.values()) {
      cut.add(Cutout.cut(frame, centre));
    }
    return cut;
  }

  private void finish(Results results) throws IOException {
    List<Integer> indices = List.copyOf(centresByIndex.keySet());
    for (int i = 0; i < indices.size(); i++) {
      int star = i;
      if (problems.isEmpty()) {
        List<Cutout> bands = planes.values().stream().map(band -> band.get(star)).toList();
        results.cut(indices.get(star), field, StampFile.of(field, bands));
      } else {
        String reason = problems.values().iterator().next();
        results.failed(indices.get(star), new Failure(Status.UNAVAILABLE, reason));
      }
    }
    planes.clear();
  }
}
