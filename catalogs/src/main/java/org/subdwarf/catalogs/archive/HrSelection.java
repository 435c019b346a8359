package org.subdwarf.catalogs.archive;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.archive.Slices.Slice;
import org.subdwarf.catalogs.match.GaiaEntry;
import org.subdwarf.catalogs.match.Radii;
import org.subdwarf.catalogs.match.SdssLookup;
import org.subdwarf.catalogs.services.Query;
import org.subdwarf.catalogs.services.Row;
import org.subdwarf.catalogs.services.Services;
import org.subdwarf.catalogs.services.Tap;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.ServiceException.Kind;
import org.subdwarf.vo.sky.Cone;

/** Selects from Gaia by the paper's cuts, with the SDSS match where the service has its tables. */
public final class HrSelection {
  /** Each asks less of a service than the one before. */
  public static final List<Query> QUERIES =
      List.of(Query.GAIA_MATCHED, Query.GAIA_IMAGED, Query.GAIA_ALL);

  /** A source id starts with its HEALPix cell, of which the coarsest level has 12. */
  private static final long END_OF_IDS = 12L << 59;

  /** One cell of level 12, under an arcminute across. */
  private static final long NARROWEST_SLICE = 1L << 35;

  /** Each time-out may have cost an hour or more, and a mirror may be quicker. */
  private static final int HALVINGS_FOR_TIME = 3;

  private final Services services;
  private final HrCuts cuts;
  private final @Nullable Cone cone;
  private final Radii radii;

  public HrSelection(Services services, HrCuts cuts, @Nullable Cone cone) {
    this.services = services;
    this.cuts = cuts;
    this.cone = cone;
    radii = Radii.of(services.settings());
  }

  /** One of {@link #QUERIES}, with a further condition unless that is empty. */
  public String adql(Query query, String condition) {
    Settings settings = services.settings();
    StringJoiner where = new StringJoiner("\nAND ");
    where.add(Query.fill(settings, "gaia.cuts", cuts.placeholders()));
    if (cone != null) {
      where.add(
          Query.fill(
              settings,
              "gaia.cone",
              Map.of(
                  "ra",
                  cone.centre().raDeg(),
                  "dec",
                  cone.centre().decDeg(),
                  "radius",
                  cone.radiusDeg())));
    }
    if (!condition.isEmpty()) {
      where.add(condition);
    }
    return query.text(settings, Map.of("where", where));
  }

  /** All the stars. The whole sky is taken in slices, so that no job outlasts a service's limit. */
  List<Target> stars(Slices kept) throws IOException {
    int slices = cone == null ? Math.max(1, services.settings().integer("gaia.slices")) : 1;
    List<Target> stars = new ArrayList<>();
    for (int slice = 0; slice < slices; slice++) {
      addSlice(
          END_OF_IDS / slices * slice,
          slice == slices - 1 ? Long.MAX_VALUE : END_OF_IDS / slices * (slice + 1) - 1,
          0,
          kept,
          stars);
    }
    return stars;
  }

  /** Halves a slice that is too much for the service. */
  private void addSlice(long firstId, long lastId, int halvings, Slices kept, List<Target> stars)
      throws IOException {
    Optional<Slice> slice = kept.startingAt(firstId).filter(done -> done.lastId() <= lastId);
    if (slice.isEmpty()) {
      slice = fetch(firstId, lastId, halvings).map(found -> new Slice(firstId, lastId, found));
      if (slice.isPresent()) {
        kept.keep(slice.get());
      }
    }
    if (slice.isPresent() && slice.get().lastId() == lastId) {
      stars.addAll(slice.get().stars());
      Selector.checkSize(stars.size(), services.settings());
    } else {
      long middle = firstId + width(firstId, lastId) / 2;
      addSlice(firstId, middle, halvings + 1, kept, stars);
      addSlice(middle + 1, lastId, halvings + 1, kept, stars);
    }
  }

  /** Empty if half of the range would do better. */
  private Optional<List<Target>> fetch(long firstId, long lastId, int halvings) throws IOException {
    String condition =
        firstId == 0 && lastId == Long.MAX_VALUE
            ? ""
            : Query.fill(
                services.settings(), "gaia.slice", Map.of("first", firstId, "last", lastId));
    boolean divisible = width(firstId, lastId) > NARROWEST_SLICE;
    // A cone's stars mostly lie in one half, which would be no quicker.
    boolean hurriable = cone == null && halvings < HALVINGS_FOR_TIME;
    return services
        .gaia()
        .first(tap -> {
          try {
            return Optional.of(ask(tap, condition, Tap.LARGE));
          } catch (ServiceException e) {
            if ((e.kind() == Kind.OVERFLOW && divisible)
                || (e.kind() == Kind.TIMED_OUT && hurriable)) {
              return Optional.empty();
            }
            throw e;
          }
        });
  }

  private static long width(long firstId, long lastId) {
    return Math.min(lastId, END_OF_IDS - 1) - firstId;
  }

  /** The stars that also meet a condition, which leaves about so many. */
  List<Target> where(String condition, int stars) throws IOException {
    return services.gaia().first(tap -> ask(tap, condition, stars));
  }

  private List<Target> ask(Tap tap, String condition, int stars) throws IOException {
    for (Query query : QUERIES) {
      try {
        return Row.all(query, tap.run(adql(query, condition), stars), row -> target(query, row));
      } catch (ServiceException e) {
        if (e.kind() != Kind.REFUSED || query == QUERIES.getLast()) {
          throw e;
        }
      }
    }
    throw new AssertionError();
  }

  /**
   * The star in a row of the answer to one of {@link #QUERIES}. Gaia's own match has no limit on
   * distance, so one that is too far is left to be matched as any other star is.
   */
  public Target target(Query query, Row row) throws ServiceException {
    GaiaEntry source = GaiaEntry.of(row);
    SdssObject object = query == Query.GAIA_MATCHED ? SdssLookup.object(row) : null;
    return new Target(
        null,
        source.position(),
        null,
        source.values(),
        object != null && radii.pair(source, object) ? object : null,
        null,
        false);
  }
}
