package org.subdwarf.catalogs.archive;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.match.Completer;
import org.subdwarf.catalogs.match.GaiaEntry;
import org.subdwarf.catalogs.match.GaiaLookup;
import org.subdwarf.catalogs.novelty.KnownCatalogue;
import org.subdwarf.catalogs.novelty.Published;
import org.subdwarf.catalogs.novelty.PublishedCatalogues;
import org.subdwarf.catalogs.services.Query;
import org.subdwarf.catalogs.services.Services;
import org.subdwarf.catalogs.services.Tap;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.tables.ColumnChoice;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.ServiceException.Kind;
import org.subdwarf.vo.sky.Cone;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.StarTable;

/** Gathers a selection's sets of stars, and explains why a star is in none. */
final class Selector {
  /** Matched stars by field, and the others along the HEALPix curve that Gaia's ids follow. */
  private static final Comparator<Target> ORDER =
      Comparator.<Target>comparingLong(
              star -> star.sdss() == null ? Long.MAX_VALUE : star.sdss().objId())
          .thenComparingLong(star -> Objects.requireNonNullElse(star.gaia().sourceId(), 0L))
          .thenComparingDouble(star -> star.position() == null ? 0 : star.position().raDeg())
          .thenComparing(star -> String.valueOf(star.name()));

  private static final int ESTIMATE_SAMPLE = 500;
  private static final double WIDE_CONE_DEG = 20;

  private final Services services;
  private final PublishedCatalogues published;
  private final Completer completer;

  Selector(Services services, PublishedCatalogues published, Completer completer) {
    this.services = services;
    this.published = published;
    this.completer = completer;
  }

  List<String> adql(Selection selection) {
    if (selection.adql() != null) {
      return List.of(selection.adql());
    }
    List<String> queries = new ArrayList<>();
    hr(selection).ifPresent(hr -> queries.add(hr.adql(Query.GAIA_MATCHED, "")));
    if (hasCulpan(selection)) {
      queries.add(services.settings().text(Published.CULPAN_CANDIDATES.setting()));
    }
    return queries;
  }

  List<Target> select(Selection selection, Slices kept) throws IOException {
    if (selection.adql() != null) {
      return distinct(own(selection, selection.adql()));
    }
    Optional<HrSelection> hr = hr(selection);
    // The quick request comes first: its failure should not cost the hours of the other.
    List<Target> culpan = culpan(selection);
    List<Target> stars = hr.isPresent() ? hr.get().stars(kept) : new ArrayList<>();
    stars.addAll(culpan);
    return distinct(stars);
  }

  /** Takes a random share of Gaia if the sky is wide, and matches a sample of the unmatched. */
  long estimate(Selection selection) throws IOException {
    double share = services.settings().number("gaia.sample-share");
    Optional<HrSelection> hr = hr(selection);
    if (hr.isEmpty()
        || share >= 1
        || (selection.cone() != null && selection.cone().radiusDeg() < WIDE_CONE_DEG)) {
      return Math.round(imaged(select(selection, Slices.NOT_KEPT)));
    }
    List<Target> sample = hr.get().where(services.settings().text("gaia.sample"), Tap.LARGE);
    return Math.round(imaged(sample) / share + imaged(culpan(selection)));
  }

  private double imaged(List<Target> stars) throws IOException {
    List<Target> unmatched = stars.stream().filter(star -> star.sdss() == null).toList();
    int size = Math.min(ESTIMATE_SAMPLE, unmatched.size());
    List<Target> sample =
        IntStream.range(0, size)
            .mapToObj(i -> unmatched.get((int) ((long) i * unmatched.size() / size)))
            .toList();
    long found = completer.complete(sample).stream().filter(star -> star.sdss() != null).count();
    return stars.size() - unmatched.size() + (double) found * unmatched.size() / Math.max(1, size);
  }

  List<String> whyNot(Target star, Selection selection) throws IOException {
    Long id = star.gaia().sourceId();
    GaiaEntry source = id == null ? null : new GaiaLookup(services).byId(Set.of(id)).get(id);
    SkyPosition position = source != null ? source.position() : star.centre();
    Cone cone = selection.cone();
    if (cone != null && position != null && !cone.contains(position)) {
      return List.of(
          String.format(
              Locale.ROOT,
              "it lies %.4f deg outside the cone of radius %s deg",
              cone.centre().separationDeg(position) - cone.radiusDeg(),
              Query.plain(cone.radiusDeg())));
    }
    if (selection.adql() != null) {
      return List.of("that search took its stars from a query of its own");
    }
    List<String> reasons = new ArrayList<>();
    if (selection.cuts() != null) {
      reasons.addAll(whyNotByCuts(source, selection.cuts()));
      if (reasons.isEmpty()) {
        return reasons;
      }
    }
    if (hasCulpan(selection)) {
      double radiusArcsec = services.settings().number("match.novelty-arcsec");
      if (published.get(Published.CULPAN_CANDIDATES).find(star, radiusArcsec).isPresent()) {
        return List.of();
      }
      reasons.add("it is not among Culpan's candidates");
    }
    return reasons;
  }

  private List<String> whyNotByCuts(@Nullable GaiaEntry source, HrCuts cuts) throws IOException {
    if (source == null) {
      return List.of("Gaia DR3 has no source there");
    }
    List<String> failed = cuts.failedBy(source);
    String only =
        Query.fill(
            services.settings(), "gaia.slice", Map.of("first", source.id(), "last", source.id()));
    return failed.isEmpty() && new HrSelection(services, cuts, null).where(only, 1).isEmpty()
        ? List.of("it passes the cuts, but Gaia's own cross-match gives it no SDSS object")
        : failed;
  }

  /** Refuses a selection that could never be searched, before it fills the memory. */
  static void checkSize(long stars, Settings settings) {
    int most = settings.integer("selection.max-stars");
    if (stars > most) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "The selection has more than %,d stars. Tighten it, limit the sky, or raise selection.max-stars.",
              most));
    }
  }

  private Optional<HrSelection> hr(Selection selection) {
    return selection.cuts() == null || selection.adql() != null
        ? Optional.empty()
        : Optional.of(new HrSelection(services, selection.cuts(), selection.cone()));
  }

  /** An archive without Culpan's candidates can still give the HR selection. */
  private boolean hasCulpan(Selection selection) {
    return selection.culpan()
        && (selection.cuts() == null
            || !services.settings().text(Published.CULPAN_CANDIDATES.setting()).isEmpty());
  }

  private List<Target> culpan(Selection selection) throws IOException {
    return !hasCulpan(selection)
        ? List.of()
        : published.get(Published.CULPAN_CANDIDATES).entries().stream()
            .filter(entry -> selection.covers(entry.position()))
            .map(KnownCatalogue.Entry::target)
            .toList();
  }

  private List<Target> own(Selection selection, String adql) throws IOException {
    StarTable rows =
        services
            .gaia()
            .first(tap -> {
              try {
                return tap.run(adql, Tap.LARGE);
              } catch (ServiceException e) {
                if (e.kind() != Kind.TRANSIENT && e.kind() != Kind.UNREACHABLE) {
                  throw new InputException(String.valueOf(e.getMessage()), e);
                }
                throw e;
              }
            });
    checkSize(rows.getRowCount(), services.settings());
    List<Target> stars = UserTable.of(rows, ColumnChoice.GUESS).targets();
    if (selection.cone() != null
        && stars.stream().anyMatch(star -> star.failure() == null && star.position() == null)) {
      throw new InputException("To be limited to a cone, your query must return ra and dec.");
    }
    return stars.stream().filter(star -> selection.covers(star.position())).toList();
  }

  /** Of two Gaia sources that SDSS saw as one object, the brighter made the image and is kept. */
  private static List<Target> distinct(List<Target> stars) {
    List<Target> sorted = new ArrayList<>(stars);
    sorted.sort(
        Comparator.<Target, Boolean>comparing(star -> star.sdss() == null)
            .thenComparingDouble(star -> star.gaia().astrometry().gMag())
            .thenComparing(ORDER));
    Set<Object> sources = new HashSet<>();
    Set<Long> objects = new HashSet<>();
    List<Target> kept = new ArrayList<>();
    for (Target star : sorted) {
      if (sources.add(Objects.requireNonNullElse(star.gaia().sourceId(), star))
          && (star.sdss() == null || objects.add(star.sdss().objId()))) {
        kept.add(star);
      }
    }
    kept.sort(ORDER);
    return kept;
  }
}
