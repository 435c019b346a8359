package org.subdwarf.catalogs.novelty;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.subdwarf.catalogs.services.Query;
import org.subdwarf.catalogs.services.Rest;
import org.subdwarf.catalogs.services.Services;
import org.subdwarf.catalogs.services.Tap;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.ServiceException.Kind;
import uk.ac.starlink.table.StarTable;

/**
 * Fetches each published catalogue when it is first needed, and keeps it. Safe for many threads.
 */
public final class PublishedCatalogues {
  private record Slot(Semaphore turn, Rest rest, AtomicReference<KnownCatalogue> loaded) {}

  private final Services services;
  private final Map<Published, Slot> slots = new EnumMap<>(Published.class);

  public PublishedCatalogues(Services services) {
    this.services = services;
    for (Published catalogue : Published.values()) {
      slots.put(catalogue, new Slot(new Semaphore(1), new Rest(), new AtomicReference<>()));
    }
  }

  public KnownCatalogue get(Published catalogue) throws IOException {
    Slot slot = Objects.requireNonNull(slots.get(catalogue));
    try {
      slot.turn().acquire();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted");
    }
    try {
      KnownCatalogue known = slot.loaded().get();
      if (known == null) {
        known = slot.rest().watch(() -> load(catalogue, (tap, adql) -> tap.run(adql, Tap.LARGE)));
        slot.loaded().set(known);
      }
      return known;
    } finally {
      slot.turn().release();
    }
  }

  /** Empty if the catalogue cannot be had, or could not a short while ago. */
  Optional<KnownCatalogue> ifAvailable(Published catalogue) throws IOException {
    try {
      return Objects.requireNonNull(slots.get(catalogue)).rest().resting()
          ? Optional.empty()
          : Optional.of(get(catalogue));
    } catch (ServiceException e) {
      return Optional.empty();
    }
  }

  void forgetFailures() {
    slots.values().forEach(slot -> slot.rest().end());
  }

  /** The catalogue's first row, which shows whether it can be had and understood. */
  public KnownCatalogue firstRow(Published catalogue) throws IOException {
    return load(catalogue, (tap, adql) -> tap.client().firstRow(Query.topOne(adql), null));
  }

  private interface Fetch {
    StarTable from(Tap vizier, String adql) throws IOException;
  }

  private KnownCatalogue load(Published catalogue, Fetch fetch) throws IOException {
    String source = services.settings().text(catalogue.setting());
    if (source.isEmpty()) {
      throw new ServiceException(
          Kind.REFUSED,
          catalogue.title()
              + " is missing: "
              + catalogue.setting()
              + " is empty, or a local archive lacks its table");
    }
    try {
      return KnownCatalogue.of(
          catalogue.title(),
          Published.isQuery(source)
              ? services.vizier().first(tap -> fetch.from(tap, source))
              : TableReader.read(Path.of(source)));
    } catch (InputException e) {
      throw new ServiceException(Kind.REFUSED, 0, catalogue.setting() + ": " + e.getMessage(), e);
    }
  }
}
