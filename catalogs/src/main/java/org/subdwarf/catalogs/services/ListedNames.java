package org.subdwarf.catalogs.services;

import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.sky.SkyPosition;

/** Resolves names from an archive's own copy of SIMBAD's tables, whatever their case and blanks. */
final class ListedNames implements NameResolver {
  private final Fallbacks<Tap> simbad;
  private final String adql;
  private @Nullable Map<String, SkyPosition> positions;

  ListedNames(Fallbacks<Tap> simbad, Settings settings) {
    this.simbad = simbad;
    this.adql = settings.text(Query.SIMBAD_NAMES.setting());
  }

  @Override
  public synchronized Optional<SkyPosition> resolve(String name) throws IOException {
    if (positions == null) {
      positions = load();
    }
    return Optional.ofNullable(positions.get(key(name)));
  }

  private Map<String, SkyPosition> load() throws IOException {
    try {
      return Row.all(
              Query.SIMBAD_NAMES,
              simbad.first(tap -> tap.run(adql, Tap.LARGE)),
              row -> Map.entry(key(String.valueOf(row.text("id"))), row.position("ra", "dec")))
          .stream()
          .collect(
              Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, other) -> first));
    } catch (ServiceException e) {
      if (e.kind() == ServiceException.Kind.REFUSED) {
        // An archive without these tables knows no names.
        return Map.of();
      }
      throw e;
    }
  }

  private static String key(String name) {
    return name.replaceAll("\\s", "").toLowerCase(Locale.ROOT);
  }
}
