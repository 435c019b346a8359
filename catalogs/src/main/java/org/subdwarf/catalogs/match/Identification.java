package org.subdwarf.catalogs.match;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.services.Query;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * Decides which Gaia source and which SDSS object one target is. The two are chosen as a pair, so
 * that a stamp is never judged by a neighbour's parallax.
 */
final class Identification {
  /** A position that is only rounded lies this near to the star that its id names. */
  private static final double ROUNDED_ARCSEC = 60;

  private final Target target;
  private final Radii radii;
  private final Collection<GaiaEntry> neighbours;
  private final @Nullable GaiaEntry named;
  private final @Nullable GaiaEntry nearest;

  /**
   * Takes what Gaia has for the target.
   *
   * @param named the source with the target's id
   * @param neighbours the sources around its position; not needed if {@link #agrees} holds
   */
  Identification(
      Target target, Radii radii, @Nullable GaiaEntry named, Collection<GaiaEntry> neighbours) {
    this.target = target;
    this.radii = radii;
    this.named = named;
    this.neighbours = neighbours;
    SkyPosition given = target.centre();
    this.nearest =
        given == null
            ? null
            : nearest(
                neighbours,
                entry -> entry.distanceArcsec(given),
                radii.givenArcsec(),
                GaiaEntry::id);
  }

  /** Whether the source that the id names is at the target's position, if it has one. */
  static boolean agrees(Target target, @Nullable GaiaEntry named, Radii radii) {
    SkyPosition given = target.centre();
    return named != null && (given == null || named.distanceArcsec(given) <= radii.givenArcsec());
  }

  /** Where to look for the SDSS object. */
  List<SkyPosition> places() {
    List<SkyPosition> places = new ArrayList<>();
    if (target.sdss() != null || problem().isPresent()) {
      return places;
    }
    GaiaEntry source = named != null ? named : nearest;
    if (source != null) {
      places.addAll(source.duringSdss().points(radii.givenArcsec()));
    }
    SkyPosition given = target.position();
    if (named == null
        && given != null
        && places.stream().noneMatch(place -> place.separationDeg(given) * 3600 < 0.2)) {
      places.add(given);
    }
    return places;
  }

  /** The completed or failed target, given the SDSS objects around {@link #places}. */
  Target decide(Collection<SdssObject> found) {
    Optional<String> problem = problem();
    if (problem.isPresent()) {
      return target.failed(Status.BAD_POSITION, problem.get());
    }
    Collection<SdssObject> objects = target.sdss() != null ? List.of(target.sdss()) : found;
    if (named != null) {
      return completed(named, target.sdss() != null ? target.sdss() : counterpart(named, objects));
    }
    SkyPosition given = Objects.requireNonNull(target.centre());
    SdssObject there =
        nearest(objects, object -> arcsec(object, given), radii.givenArcsec(), SdssObject::objId);
    if (there == null
        || (nearest != null && nearest.distanceArcsec(given) < arcsec(there, given))) {
      return completed(nearest, nearest == null ? null : counterpart(nearest, objects));
    }
    List<GaiaEntry> partners =
        neighbours.stream().filter(entry -> there.equals(counterpart(entry, objects))).toList();
    return completed(
        nearest(
            partners,
            entry -> entry.duringSdss().distanceArcsec(there.position()),
            radii.givenArcsec(),
            GaiaEntry::id),
        there);
  }

  private Optional<String> problem() {
    SkyPosition given = target.centre();
    if (named == null) {
      return given != null
          ? Optional.empty()
          : Optional.of(
              target.gaia().sourceId() == null
                  ? "it has no position, Gaia id or name"
                  : "Gaia DR3 has no source " + target.gaia().sourceId());
    }
    if (given == null
        || agrees(target, named, radii)
        || (nearest == null && named.distanceArcsec(given) <= ROUNDED_ARCSEC)) {
      return Optional.empty();
    }
    return Optional.of(
        String.format(
            Locale.ROOT,
            "its position lies %.1f arcsec from its Gaia source %d%s; correct or drop one of the two",
            named.distanceArcsec(given),
            named.id(),
            nearest == null ? "" : ", at the source " + nearest.id()));
  }

  private @Nullable SdssObject counterpart(GaiaEntry source, Collection<SdssObject> objects) {
    Track track = source.duringSdss();
    return nearest(
        objects,
        object -> track.distanceArcsec(object.position()),
        radii.around(source),
        SdssObject::objId);
  }

  private Target completed(@Nullable GaiaEntry source, @Nullable SdssObject object) {
    Target done = target;
    if (source != null) {
      done = done.identifiedAs(source.values());
      done = target.position() == null ? done.withPosition(source.position()) : done;
    }
    if (object != null) {
      return done.withSdss(object);
    }
    return target.field() != null
        ? done
        : done.failed(
            Status.OUTSIDE_SDSS,
            source == null
                ? "SDSS has no primary object within "
                    + Query.plain(radii.givenArcsec())
                    + " arcsec"
                    + (isRounded(target.position())
                        ? ", but the position may have been rounded by more than that"
                        : "")
                : "SDSS has no primary object where Gaia DR3 " + source.id() + " then was");
  }

  /** As a spreadsheet shows it: degrees to two decimals, or hours to whole seconds. */
  private static boolean isRounded(@Nullable SkyPosition position) {
    return position != null
        && DoubleStream.of(100, 240)
            .map(steps -> steps * position.raDeg())
            .anyMatch(ra -> Math.abs(ra - Math.rint(ra)) < 1e-6);
  }

  private static double arcsec(SdssObject object, SkyPosition position) {
    return object.position().separationDeg(position) * 3600;
  }

  private static <T> @Nullable T nearest(
      Collection<T> all, ToDoubleFunction<T> distance, double limit, ToLongFunction<T> tieBreak) {
    return all.stream()
        .filter(one -> distance.applyAsDouble(one) <= limit)
        .min(Comparator.comparingDouble(distance).thenComparingLong(tieBreak))
        .orElse(null);
  }
}
