package org.subdwarf.catalogs.match;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.subdwarf.catalogs.services.Probe;
import org.subdwarf.catalogs.services.Query;
import org.subdwarf.catalogs.services.Row;
import org.subdwarf.catalogs.services.Services;
import org.subdwarf.catalogs.settings.Settings;

/** Finds Gaia sources by id or by position. */
public final class GaiaLookup {
  private final Services services;

  public GaiaLookup(Services services) {
    this.services = services;
  }

  public Map<Long, GaiaEntry> byId(Set<Long> ids) throws IOException {
    if (ids.isEmpty()) {
      return Map.of();
    }
    String list = ids.stream().sorted().map(String::valueOf).collect(Collectors.joining(","));
    String adql = Query.GAIA_BY_ID.text(services.settings(), Map.of("ids", list));
    return services
        .gaia()
        .first(tap -> Row.all(Query.GAIA_BY_ID, tap.run(adql, ids.size()), GaiaEntry::of))
        .stream()
        .collect(Collectors.toMap(GaiaEntry::id, entry -> entry, (first, repeat) -> first));
  }

  /** For each star, the sources that may have come within the radius of it since SDSS began. */
  Map<Integer, Set<GaiaEntry>> near(List<Probe> probes, double radiusArcsec) throws IOException {
    if (probes.isEmpty()) {
      return Map.of();
    }
    String adql = nearQuery(services.settings(), radiusArcsec);
    return services
        .gaia()
        .first(tap -> Probe.byStar(Query.GAIA_BY_POSITION, tap.run(adql, probes), GaiaEntry::of));
  }

  public static String nearQuery(Settings settings, double radiusArcsec) {
    double reachArcsec =
        radiusArcsec + settings.number("match.fastest-arcsec-per-year") * Track.YEARS_SINCE_SDSS;
    return Query.GAIA_BY_POSITION.text(
        settings,
        Map.of(
            "radius",
            radiusArcsec / 3600,
            "reach",
            reachArcsec / 3600,
            "years",
            Track.YEARS_SINCE_SDSS));
  }
}
