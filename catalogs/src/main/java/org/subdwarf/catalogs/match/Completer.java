package org.subdwarf.catalogs.match;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.services.NameResolver;
import org.subdwarf.catalogs.services.Probe;
import org.subdwarf.catalogs.services.Services;
import org.subdwarf.catalogs.services.Together;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;

/** Fills in what targets lack: a position from the name, Gaia's values, and the SDSS object. */
public final class Completer {
  private static final int BATCH = 1000;

  private final NameResolver names;
  private final GaiaLookup gaia;
  private final SdssLookup sdss;
  private final Radii radii;

  public Completer(Services services) {
    names = services.names();
    gaia = new GaiaLookup(services);
    sdss = new SdssLookup(services);
    radii = Radii.of(services.settings());
  }

  /** Each target comes back, in order, either failed or with a centre and frames. */
  public List<Target> complete(List<Target> targets) throws IOException {
    List<Target> all = new ArrayList<>(targets);
    for (int from = 0; from < all.size(); from += BATCH) {
      List<Target> batch = all.subList(from, Math.min(all.size(), from + BATCH));
      resolveNames(batch);
      identify(batch);
    }
    return all;
  }

  private void resolveNames(List<Target> batch) throws IOException {
    List<Integer> unplaced =
        rows(
            batch,
            target ->
                target.name() != null
                    && target.centre() == null
                    && target.gaia().sourceId() == null);
    List<Target> placed = Together.map(unplaced, row -> resolve(batch.get(row)));
    for (int i = 0; i < unplaced.size(); i++) {
      batch.set(unplaced.get(i), placed.get(i));
    }
  }

  private Target resolve(Target target) throws IOException {
    String name = Objects.requireNonNull(target.name());
    return names
        .resolve(name)
        .map(target::withPosition)
        .orElseGet(
            () -> target.failed(Status.BAD_POSITION, "the name '" + name + "' is not known"));
  }

  private void identify(List<Target> batch) throws IOException {
    List<Integer> open = rows(batch, target -> !isComplete(target));
    Map<Long, GaiaEntry> byId =
        new HashMap<>(
            gaia.byId(
                open.stream()
                    .map(row -> batch.get(row).gaia().sourceId())
                    .filter(Objects::nonNull)
                    .collect(Collectors.toSet())));
    List<Probe> unsure = new ArrayList<>();
    for (int row : open) {
      Target target = batch.get(row);
      SkyPosition given = target.centre();
      if (given != null
          && !Identification.agrees(target, byId.get(target.gaia().sourceId()), radii)) {
        unsure.add(new Probe(row, given));
      }
    }
    Map<Integer, Set<GaiaEntry>> neighbours = gaia.near(unsure, 2 * radii.givenArcsec());
    Map<Integer, Identification> stars = new TreeMap<>();
    List<Probe> places = new ArrayList<>();
    for (int row : open) {
      Target target = batch.get(row);
      Identification star =
          new Identification(
              target,
              radii,
              byId.get(target.gaia().sourceId()),
              neighbours.getOrDefault(row, Set.of()));
      stars.put(row, star);
      star.places().forEach(place -> places.add(new Probe(row, place)));
    }
    Map<Integer, Set<SdssObject>> objects = sdss.near(places);
    stars.forEach((row, star) -> batch.set(row, star.decide(objects.getOrDefault(row, Set.of()))));
  }

  private static boolean isComplete(Target target) {
    Astrometry known = target.gaia().astrometry();
    return target.sdss() != null
        && target.gaia().sourceId() != null
        && Double.isFinite(known.parallaxMas() + known.gMag());
  }

  private static List<Integer> rows(List<Target> batch, Predicate<Target> test) {
    return IntStream.range(0, batch.size())
        .filter(row -> batch.get(row).failure() == null && test.test(batch.get(row)))
        .boxed()
        .toList();
  }
}
