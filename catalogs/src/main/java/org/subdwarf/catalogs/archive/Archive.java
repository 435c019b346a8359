package org.subdwarf.catalogs.archive;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.subdwarf.catalogs.novelty.KnownCatalogue;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Target;

/**
 * Where targets and pixels come from: the real services, or a local folder served on loopback. Safe
 * for many threads; an interrupt abandons the request in hand.
 */
public final class Archive implements AutoCloseable {
  /** The configured services. Contacts nothing until it is asked for something. */
  public static Archive remote(Settings settings) {
    throw new UnsupportedOperationException();
  }

  /** Serves a local archive on loopback, and talks to it as to the real ones. */
  public static Archive local(Path folder, Settings settings) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** A stable name, fit for a file, that differs between archives. */
  public String key() {
    throw new UnsupportedOperationException();
  }

  /** For provenance and for people. */
  public String description() {
    throw new UnsupportedOperationException();
  }

  public boolean simulated() {
    throw new UnsupportedOperationException();
  }

  /** A frame's address, with {run}, {camcol} and {name} to fill in. */
  public String frameUrlTemplate() {
    throw new UnsupportedOperationException();
  }

  /** The queries that {@link #select} sends. */
  public List<String> adql(Selection selection) {
    throw new UnsupportedOperationException();
  }

  /** About how many of the selected stars SDSS has imaged. */
  public long estimate(Selection selection) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** The selected stars, each once and in a repeatable order. Some are already matched. */
  public List<Target> select(Selection selection) throws IOException {
    throw new UnsupportedOperationException();
  }

  /**
   * Fills in what up to 1,000 targets lack: position, Gaia's values and the SDSS match. Each comes
   * back, in order, either failed or with a centre and frames; complete ones cost nothing.
   *
   * @throws IOException if a service and all its fallbacks fail
   */
  public List<Target> complete(List<Target> targets) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** The cuts that keep a star out of a selection, each with its margin; empty if none does. */
  public List<String> whyNotSelected(Target target, Selection selection) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** Looks up to 1,000 completed targets up in the published catalogues and the user's own. */
  public List<Novelty> novelty(List<Target> targets, List<KnownCatalogue> imported) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {
    throw new UnsupportedOperationException();
  }
}
