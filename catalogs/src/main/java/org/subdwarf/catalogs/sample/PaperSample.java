package org.subdwarf.catalogs.sample;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.match.SdssLookup;
import org.subdwarf.catalogs.novelty.KnownCatalogue;
import org.subdwarf.catalogs.novelty.Published;
import org.subdwarf.catalogs.services.Fallbacks;
import org.subdwarf.catalogs.services.Query;
import org.subdwarf.catalogs.services.Row;
import org.subdwarf.catalogs.services.SkyServer;
import org.subdwarf.catalogs.services.Tap;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.catalogs.star.Target;

/** Chooses the stars of the paper's training sample (its section 2.1) from the archives. */
public final class PaperSample {
  /** A completed star and its label. */
  public record Labelled(String label, Target star) {
    SdssObject sdss() {
      return Objects.requireNonNull(star.sdss());
    }
  }

  private interface Spectra {
    List<SdssObject> of(Map<String, String> subclass) throws IOException;
  }

  private final Archive archive;
  private final Consumer<String> notices;
  private final Fallbacks<Spectra> spectra;

  public PaperSample(Archive archive, Consumer<String> notices) throws IOException {
    this.archive = archive;
    this.notices = notices;
    Settings settings = archive.services().settings();
    List<Spectra> routes = new ArrayList<>();
    for (SkyServer server : archive.services().skyServer().all()) {
      Query query = Query.SKYSERVER_SPECTRA;
      routes.add(subclass ->
          Row.all(query, server.run(query.text(settings, subclass)), SdssLookup::object));
    }
    for (Tap vizier : archive.services().vizier().all()) {
      Query query = Query.VIZIER_SPECTRA;
      routes.add(subclass ->
          Row.all(
              query, vizier.run(query.text(settings, subclass), Tap.LARGE), SdssLookup::object));
    }
    spectra = new Fallbacks<>("skyserver.urls", routes);
  }

  /**
   * Every known subdwarf, and at most so many stars of each other class, drawn by the seed. They
   * come in the order of their fields.
   */
  public List<Labelled> choose(int perClass, long seed) throws IOException {
    List<Labelled> sample = new ArrayList<>();
    Set<Long> taken = new HashSet<>();
    List<Target> subdwarfs =
        archive.cleanStars(Published.CULPAN_KNOWN, KnownCatalogue.Entry::subdwarf);
    sample.addAll(draw("hot_subdwarf", subdwarfs, Integer.MAX_VALUE, seed, taken));
    // SDSS's pipeline calls most subdwarfs O, B or A, so every star of Culpan's is set aside first.
    archive
        .cleanStars(Published.CULPAN_KNOWN, entry -> !entry.subdwarf())
        .forEach(star -> taken.add(objId(star)));
    sample.addAll(draw("bhb", horizontalBranch(), perClass, seed, taken));
    for (String label : List.of("wd", "o", "b", "a")) {
      Map<String, String> subclass =
          Map.of("subclass", archive.services().settings().text("sample.subclass-" + label));
      List<Target> stars =
          spectra.first(route -> route.of(subclass)).stream()
              .map(object -> Target.UNKNOWN.withPosition(object.position()).withSdss(object))
              .toList();
      sample.addAll(draw(label, stars, perClass, seed, taken));
    }
    sample.sort(Comparator.comparingLong(star -> star.sdss().objId()));
    return sample;
  }

  private List<Target> horizontalBranch() throws IOException {
    List<Target> stars = new ArrayList<>();
    for (Published catalogue : List.of(Published.XUE_2008, Published.VICKERS_2021)) {
      if (archive.services().settings().text(catalogue.setting()).isEmpty()) {
        notices.accept(
            catalogue.title() + " is left out: see the setting " + catalogue.setting() + ".");
      } else {
        stars.addAll(archive.cleanStars(catalogue, entry -> true));
      }
    }
    return stars;
  }

  /** A star that is not drawn is still taken, so that no later class can claim it. */
  private List<Labelled> draw(
      String label, List<Target> stars, int most, long seed, Set<Long> taken) throws IOException {
    List<Target> free = new ArrayList<>(stars);
    free.sort(Comparator.comparingLong(PaperSample::objId));
    free.removeIf(star -> !taken.add(objId(star)));
    Collections.shuffle(free, new Random(seed));
    List<Target> drawn = archive.complete(free.subList(0, Math.min(most, free.size())));
    notices.accept(
        String.format(Locale.ROOT, "%s: %,d of %,d stars", label, drawn.size(), free.size()));
    return drawn.stream().map(star -> new Labelled(label, star)).toList();
  }

  private static long objId(Target star) {
    return Objects.requireNonNull(star.sdss()).objId();
  }
}
