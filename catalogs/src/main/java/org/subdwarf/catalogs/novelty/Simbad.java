package org.subdwarf.catalogs.novelty;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.match.Track;
import org.subdwarf.catalogs.services.Probe;
import org.subdwarf.catalogs.services.Query;
import org.subdwarf.catalogs.services.Rest;
import org.subdwarf.catalogs.services.Row;
import org.subdwarf.catalogs.services.Services;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.sky.SkyPosition;

/** Asks SIMBAD what it holds at the stars' positions. */
public final class Simbad {
  private record Listed(SkyPosition position, String objectType, @Nullable String spectralType) {}

  /** SIMBAD may list one star twice. Anything further beyond the nearest entry is a neighbour. */
  private static final double SAME_STAR_ARCSEC = 0.5;

  /** SDSS's seeing: what lies this near is part of the star's image. */
  private static final double BLENDED_ARCSEC = 1.5;

  private static final String NAME = "SIMBAD";

  private final Services services;
  private final double radiusArcsec;
  private final Set<String> otherTypes;
  private final Set<String> impostorTypes;
  private final Rest rest = new Rest();

  Simbad(Services services, double radiusArcsec) {
    this.services = services;
    this.radiusArcsec = radiusArcsec;
    this.otherTypes = Set.copyOf(services.settings().list("simbad.other-types"));
    this.impostorTypes = Set.copyOf(services.settings().list("simbad.impostor-types"));
  }

  public static String query(Settings settings) {
    return Query.SIMBAD_TYPES.text(
        settings, Map.of("radius", 1.2 * settings.number("match.novelty-arcsec") / 3600));
  }

  Evidence consult(List<Target> stars) throws IOException {
    List<Probe> probes = new ArrayList<>();
    for (int star = 0; star < stars.size(); star++) {
      if (stars.get(star).centre() != null) {
        for (SkyPosition place : Track.of(stars.get(star)).points(radiusArcsec)) {
          probes.add(new Probe(star, place));
        }
      }
    }
    if (probes.isEmpty() || rest.resting()) {
      return Evidence.missing(NAME);
    }
    try {
      Map<Integer, Set<Listed>> found =
          rest.watch(() ->
              services
                  .simbad()
                  .first(tap ->
                      Probe.byStar(
                          Query.SIMBAD_TYPES,
                          tap.run(query(services.settings()), probes),
                          Simbad::listed)));
      return star -> judge(stars.get(star), found.getOrDefault(star, Set.of()));
    } catch (ServiceException e) {
      return Evidence.missing(NAME);
    }
  }

  void forgetFailure() {
    rest.end();
  }

  private static Listed listed(Row row) throws ServiceException {
    return new Listed(
        row.position("ra", "dec"),
        Objects.requireNonNullElse(row.text("otype"), ""),
        row.text("sp_type"));
  }

  private Optional<Novelty> judge(Target star, Set<Listed> around) {
    Track track = Track.of(star);
    ToDoubleFunction<Listed> distance = listed -> track.distanceArcsec(listed.position());
    double nearest = around.stream().mapToDouble(distance).min().orElse(0);
    double limit = Math.min(radiusArcsec, Math.max(BLENDED_ARCSEC, nearest + SAME_STAR_ARCSEC));
    return around.stream()
        .filter(listed -> distance.applyAsDouble(listed) <= limit)
        .sorted(Comparator.comparingDouble(distance).thenComparing(Listed::objectType))
        .map(this::verdict)
        .min(Comparator.comparing(verdict -> verdict.kind() == Novelty.Kind.NEW));
  }

  /**
   * A white dwarf without a spectral type is known from photometry alone, and so is no evidence.
   */
  private Novelty verdict(Listed listed) {
    String spectral = Objects.requireNonNullElse(listed.spectralType(), "");
    String type = (listed.objectType() + " " + spectral).strip();
    Novelty.Kind kind;
    if (otherTypes.contains(listed.objectType())) {
      kind = Novelty.Kind.KNOWN_OTHER;
    } else if (SpectralTypes.isSubdwarf(spectral) || listed.objectType().equals("HS*")) {
      kind = Novelty.Kind.KNOWN;
    } else if (!SpectralTypes.isVague(spectral) || impostorTypes.contains(listed.objectType())) {
      kind = Novelty.Kind.KNOWN_OTHER;
    } else if (listed.objectType().equals("HS?")) {
      kind = Novelty.Kind.EARLIER_CANDIDATE;
    } else {
      kind = Novelty.Kind.NEW;
    }
    return new Novelty(kind, NAME, type);
  }
}
