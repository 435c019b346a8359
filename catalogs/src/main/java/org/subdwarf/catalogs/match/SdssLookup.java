package org.subdwarf.catalogs.match;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.subdwarf.catalogs.services.Fallbacks;
import org.subdwarf.catalogs.services.Probe;
import org.subdwarf.catalogs.services.Query;
import org.subdwarf.catalogs.services.Row;
import org.subdwarf.catalogs.services.Services;
import org.subdwarf.catalogs.services.SkyServer;
import org.subdwarf.catalogs.services.Tap;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.vo.http.ServiceException;

/** Finds primary SDSS objects by position: at VizieR, or failing that at SkyServer. */
public final class SdssLookup {
  private interface Route {
    Map<Integer, Set<SdssObject>> near(List<Probe> probes) throws IOException;
  }

  private final Settings settings;
  private final Fallbacks<Route> routes;

  SdssLookup(Services services) {
    settings = services.settings();
    List<Route> all = new ArrayList<>();
    services.vizier().all().forEach(tap -> all.add(probes -> near(tap, probes)));
    services.skyServer().all().forEach(server -> all.add(probes -> near(server, probes)));
    routes = new Fallbacks<>("vizier.urls", all);
  }

  /** For each star, the objects within the match radius of any of its probes. */
  Map<Integer, Set<SdssObject>> near(List<Probe> probes) throws IOException {
    return probes.isEmpty() ? Map.of() : routes.first(route -> route.near(probes));
  }

  public static SdssObject object(Row row) throws ServiceException {
    return new SdssObject(
        row.id("objid"), row.position("sdss_ra", "sdss_dec"), row.number("clean") == 1);
  }

  public static String vizierQuery(Settings settings) {
    return Query.VIZIER_MATCH.text(
        settings, Map.of("radius", settings.number("match.radius-arcsec") / 3600));
  }

  public static String skyServerQuery(Settings settings, List<Probe> probes) {
    String rows =
        probes.stream()
            .map(probe ->
                String.format(
                    Locale.ROOT,
                    "(%d,%.6f,%.6f)",
                    probe.star(),
                    probe.position().raDeg(),
                    probe.position().decDeg()))
            .collect(Collectors.joining(","));
    return Query.SKYSERVER_MATCH.text(
        settings, Map.of("rows", rows, "arcmin", settings.number("match.radius-arcsec") / 60));
  }

  private Map<Integer, Set<SdssObject>> near(Tap vizier, List<Probe> probes) throws IOException {
    return Probe.byStar(
        Query.VIZIER_MATCH, vizier.run(vizierQuery(settings), probes), SdssLookup::object);
  }

  private Map<Integer, Set<SdssObject>> near(SkyServer server, List<Probe> probes)
      throws IOException {
    int size = Math.max(1, settings.integer("skyserver.batch"));
    Map<Integer, Set<SdssObject>> found = new HashMap<>();
    for (int from = 0; from < probes.size(); from += size) {
      String sql =
          skyServerQuery(settings, probes.subList(from, Math.min(probes.size(), from + size)));
      Probe.byStar(Query.SKYSERVER_MATCH, server.run(sql), SdssLookup::object)
          .forEach((star, objects) ->
              found.computeIfAbsent(star, none -> new HashSet<>()).addAll(objects));
    }
    return found;
  }
}
