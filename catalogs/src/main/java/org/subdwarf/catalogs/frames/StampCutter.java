package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.services.Connections;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.http.WebClient;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * Cuts stamps from frames, on all cores. Safe for many threads, which should share one cutter: they
 * then take turns, and keep to one limit on connections and memory.
 */
public final class StampCutter implements AutoCloseable {
  private final FrameStore frames;
  private final Workers workers;
  private final @Nullable StampCache cache;
  private final LongAdder bytesFetched;

  private StampCutter(
      FrameStore frames, Workers workers, @Nullable StampCache cache, LongAdder bytesFetched) {
    this.bytesFetched = bytesFetched;
    this.frames = frames;
    this.workers = workers;
    this.cache = cache;
  }

  /** Uses the frames under a folder alone: no network and no cache. */
  public static StampCutter ofFolder(Path frames) {
    return ofFolder(FrameFolder.open(frames));
  }

  public static StampCutter ofFolder(FrameFolder folder) {
    Workers workers = new Workers(0);
    return new StampCutter(new FolderFrames(folder, workers), workers, null, new LongAdder());
  }

  /**
   * Fetches frames over HTTP and caches the stamps.
   *
   * @param urlTemplate a frame's address, with {run}, {camcol} and {name} to fill in
   * @param cache this archive's own cache folder
   */
  public static StampCutter ofArchive(String urlTemplate, Path cache, Settings settings) {
    int connections = settings.integer("frames.connections");
    double limitGb = settings.number("frames.cache-gb");
    if (connections < 1 || !(limitGb >= 0)) {
      throw new InputException(
          "frames.connections must be at least 1 and frames.cache-gb at least 0, not "
              + connections
              + " and "
              + limitGb
              + ".");
    }
    LongAdder bytesFetched = new LongAdder();
    return new StampCutter(
        new RemoteFrames(
            urlTemplate,
            new WebClient("The SDSS frame server", Connections.policy(settings, connections)),
            bytesFetched),
        new Workers(connections),
        new StampCache(cache, (long) (limitGb * 1e9)),
        bytesFetched);
  }

  /**
   * Gives one outcome for each request, in order, reading each frame once. A missing or damaged
   * frame fails only its stars.
   *
   * @throws ServiceException if the frame server as a whole is down
   * @throws IOException on a full disk or an interrupt
   */
  public List<Cut> cut(List<StampRequest> requests) throws IOException {
    Batch batch = new Batch(requests);
    Map<Field, FieldJob> jobs = new LinkedHashMap<>();
    for (int i = 0; i < requests.size(); i++) {
      StampRequest request = requests.get(i);
      Field named = request.field();
      switch (named != null ? new FrameStore.Location.In(named) : frames.locate(request.centre())) {
        case FrameStore.Location.Nowhere(Failure failure) -> batch.failed(i, failure);
        case FrameStore.Location.In(Field field) -> {
          if (!batch.takeFromCache(i, field)) {
            jobs.computeIfAbsent(field, FieldJob::new).add(i, request.centre());
          }
        }
      }
    }
    List<Workers.Task> tasks = new ArrayList<>();
    for (FieldJob job : jobs.values()) {
      for (Band band : Band.values()) {
        tasks.add(() -> job.cut(band, frames, batch));
      }
    }
    workers.runAll(tasks);
    return List.of(batch.cuts);
  }

  /** The field that a request without one would be cut from. It reads headers alone. */
  public Optional<Field> locate(SkyPosition position) throws IOException {
    return frames.locate(position) instanceof FrameStore.Location.In(Field field)
        ? Optional.of(field)
        : Optional.empty();
  }

  /** The bytes of frames that have come over the network so far. */
  public long bytesFetched() {
    return bytesFetched.sum();
  }

  /** Ends the calls in progress, once the frames in hand are done. */
  @Override
  public void close() {
    workers.close();
  }

  /** One call's outcomes. Each stamp is cached as soon as it is cut, so a kill loses little. */
  private final class Batch implements FieldJob.Results {
    private final List<StampRequest> requests;
    private final Cut[] cuts;

    Batch(List<StampRequest> requests) {
      this.requests = requests;
      cuts = new Cut[requests.size()];
    }

    boolean takeFromCache(int index, Field field) throws IOException {
      Optional<StampFile> cached =
          cache == null ? Optional.empty() : cache.find(field, requests.get(index).centre());
      if (cached.isPresent()) {
        deliver(index, field, cached.get());
      }
      return cached.isPresent();
    }

    @Override
    public void cut(int index, Field field, StampFile stamp) throws IOException {
      if (cache != null) {
        cache.put(field, requests.get(index).centre(), stamp);
      }
      deliver(index, field, stamp);
    }

    @Override
    public void failed(int index, Failure failure) {
      cuts[index] = new Cut.Failed(failure);
    }

    private void deliver(int index, Field field, StampFile stamp) throws IOException {
      Coverage coverage = stamp.coverage();
      if (coverage == Coverage.NONE) {
        failed(index, new Failure(Status.OUTSIDE_SDSS, "it is off the frames of field " + field));
        return;
      }
      StampRequest request = requests.get(index);
      Path keepAt = request.keepAt();
      if (keepAt != null && (cache == null || !cache.link(field, request.centre(), keepAt))) {
        stamp.save(keepAt);
      }
      cuts[index] = new Cut.Done(stamp.stamp(), field, coverage == Coverage.EDGE);
    }
  }
}
