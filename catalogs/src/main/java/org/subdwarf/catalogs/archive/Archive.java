package org.subdwarf.catalogs.archive;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.local.ArchiveFolder;
import org.subdwarf.catalogs.local.LocalArchive;
import org.subdwarf.catalogs.match.Completer;
import org.subdwarf.catalogs.novelty.KnownCatalogue;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.novelty.NoveltyCheck;
import org.subdwarf.catalogs.novelty.Published;
import org.subdwarf.catalogs.novelty.PublishedCatalogues;
import org.subdwarf.catalogs.services.Connections;
import org.subdwarf.catalogs.services.Services;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.WebClient;

/**
 * Where targets and pixels come from: the real services, or a local folder served on loopback. Safe
 * for many threads; an interrupt abandons the request in hand. A service that fails along with all
 * its fallbacks gives a {@link ServiceException}.
 */
public final class Archive implements AutoCloseable {
  private final @Nullable LocalArchive local;
  private final Services services;
  private final PublishedCatalogues published;
  private final Completer completer;
  private final Selector selector;
  private final NoveltyCheck noveltyCheck;

  private Archive(Settings settings, @Nullable LocalArchive local) {
    this.local = local;
    services = Services.of(settings);
    published = new PublishedCatalogues(services);
    completer = new Completer(services);
    selector = new Selector(services, published, completer);
    noveltyCheck = new NoveltyCheck(services, published);
  }

  /** The configured services. Contacts nothing until it is asked for something. */
  public static Archive remote(Settings settings) {
    return new Archive(settings, null);
  }

  /** Serves a local archive on loopback, and talks to it as to the real ones, and to no other. */
  public static Archive local(Path folder, Settings settings) throws IOException {
    LocalArchive local = LocalArchive.serve(new ArchiveFolder(folder), settings);
    try {
      return new Archive(local.pointAtItself(settings), local);
    } catch (RuntimeException e) {
      local.close();
      throw e;
    }
  }

  /** A stable name, fit for a file, that differs between archives. */
  public String key() {
    String identity = local == null ? frameUrlTemplate() : local.identity();
    return (local == null ? "sdss-" : "local-")
        + UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8))
            .toString()
            .substring(0, 8);
  }

  /** For provenance and for people. */
  public String description() {
    return local == null ? "Gaia DR3 and SDSS" : local.marker().description();
  }

  public boolean simulated() {
    return local != null && local.marker().simulated();
  }

  public boolean isLocal() {
    return local != null;
  }

  /** The folder of a local archive. */
  public Optional<ArchiveFolder> folder() {
    return Optional.ofNullable(local).map(LocalArchive::folder);
  }

  /** The clients, whose settings point at this archive. */
  public Services services() throws IOException {
    return advised(() -> services);
  }

  /** A frame's address, with {run}, {camcol} and {name} to fill in. */
  public String frameUrlTemplate() {
    return services.settings().text("frames.url");
  }

  /** The queries that {@link #select} sends first. This contacts nothing. */
  public List<String> adql(Selection selection) {
    return selector.adql(selection);
  }

  /** About how many of the selected stars SDSS has imaged. */
  public long estimate(Selection selection) throws IOException {
    return advised(() -> selector.estimate(selection));
  }

  /** The selected stars, each once and in a repeatable order. Some are already matched. */
  public List<Target> select(Selection selection, Slices kept) throws IOException {
    return advised(() -> selector.select(selection, kept));
  }

  /**
   * Fills in what targets lack: position, Gaia's values and the SDSS match. Each comes back, in
   * order, either failed or with a centre and frames; complete ones cost nothing.
   */
  public List<Target> complete(List<Target> targets) throws IOException {
    return advised(() -> completer.complete(targets));
  }

  /**
   * The cuts that keep a completed star out of a selection, each with its margin; empty if none
   * does.
   */
  public List<String> whyNotSelected(Target target, Selection selection) throws IOException {
    return advised(() -> selector.whyNot(target, selection));
  }

  /** Looks up to 1,000 completed targets up in the published catalogues and the user's own. */
  public List<Novelty> novelty(List<Target> targets, List<KnownCatalogue> imported)
      throws IOException {
    return advised(() -> noveltyCheck.check(targets, imported));
  }

  /** Has the next look-up ask the catalogues that have just failed, too. */
  public void forgetNoveltyFailures() {
    noveltyCheck.forgetFailures();
  }

  /** The wanted stars of a published catalogue that SDSS has imaged cleanly, completed. */
  public List<Target> cleanStars(Published catalogue, Predicate<KnownCatalogue.Entry> wanted)
      throws IOException {
    List<KnownCatalogue.Entry> entries = advised(() -> published.get(catalogue)).entries();
    return complete(entries.stream().filter(wanted).map(KnownCatalogue.Entry::target).toList())
        .stream()
        .filter(star -> star.failure() == null && star.sdss() != null && star.sdss().clean())
        .toList();
  }

  private <T> T advised(WebClient.Attempt<T> work) throws IOException {
    if (local != null) {
      local.awaitTables();
    }
    try {
      return work.run();
    } catch (ServiceException e) {
      if (local != null && e.kind() == ServiceException.Kind.REFUSED) {
        throw new InputException(
            "The archive in " + local.folder().root() + " cannot answer. " + e.getMessage(), e);
      }
      throw Connections.withAdvice(e);
    }
  }

  @Override
  public void close() {
    if (local != null) {
      local.close();
    }
  }
}
