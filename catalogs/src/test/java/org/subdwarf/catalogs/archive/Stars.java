package org.subdwarf.catalogs.archive;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.local.ArchiveFolder;
import org.subdwarf.catalogs.local.ArchiveStar;
import org.subdwarf.catalogs.local.Listing;
import org.subdwarf.catalogs.novelty.KnownCatalogue;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.testing.FakeService;
import org.subdwarf.vo.sky.SkyPosition;

/** Stars for small local archives. Star n has the Gaia id {@code FIRST_ID + n}. */
final class Stars {
  static final long FIRST_ID = 4583627001381815936L;
  static final long FIRST_OBJID = 1237645876861337600L;

  private final int number;
  private SkyPosition position;
  private @Nullable Long id;
  private double parallaxMas = 1;
  private double parallaxErrorMas = 0.05;
  private double gMag = 14.5;
  private double bpRp = -0.3;
  private double fluxOverError = 100;
  private double pmDecMasYr;
  private @Nullable Integer sdssObject;
  private double sdssOffsetArcsec;
  private boolean clean = true;
  private final List<String> names = new ArrayList<>();
  private final Map<Listing, String> listings = new HashMap<>();

  /** A star that passes the paper's cuts, with M_G = 4.5, far from every other. */
  Stars(int number) {
    this.number = number;
    position = home(number);
    id = FIRST_ID + number;
    sdssObject = number;
  }

  static SkyPosition home(int number) {
    return new SkyPosition(10 + number * 0.1, 20);
  }

  static SkyPosition north(SkyPosition from, double arcsec) {
    return new SkyPosition(from.raDeg(), from.decDeg() + arcsec / 3600);
  }

  static Target withId(long id) {
    return new KnownCatalogue.Entry(null, id, null).target();
  }

  static Path write(Path folder, Stars... stars) throws IOException {
    new ArchiveFolder(folder)
        .write(
            Stream.of(stars).map(Stars::build).toList(),
            new ArchiveFolder.Marker(true, "Test stars"));
    return folder;
  }

  /** Settings with quick retries, whose every service is at a closed port. */
  static Settings offline() throws IOException {
    String closed = FakeService.closedPort().toString();
    Map<String, String> changes =
        new HashMap<>(Map.of("http.first-delay-seconds", "0", "skyserver.spacing-seconds", "0"));
    Settings.defaults()
        .all()
        .forEach((key, value) -> {
          if (value.matches("https?://(?!localhost).*")) {
            changes.put(key, closed);
          }
        });
    return Settings.defaults().with(changes);
  }

  Stars at(SkyPosition value) {
    position = value;
    return this;
  }

  Stars id(@Nullable Long value) {
    id = value;
    return this;
  }

  Stars parallax(double mas, double errorMas) {
    parallaxMas = mas;
    parallaxErrorMas = errorMas;
    return this;
  }

  Stars light(double g, double colour, double signalToNoise) {
    gMag = g;
    bpRp = colour;
    fluxOverError = signalToNoise;
    return this;
  }

  /** Moves north; SDSS saw it in 2003. */
  Stars moving(double masYr) {
    pmDecMasYr = masYr;
    return this;
  }

  Stars sdssObject(@Nullable Integer value) {
    sdssObject = value;
    return this;
  }

  Stars sdssOffset(double arcsec) {
    sdssOffsetArcsec = arcsec;
    return this;
  }

  Stars notClean() {
    clean = false;
    return this;
  }

  Stars named(String name) {
    names.add(name);
    return this;
  }

  Stars in(Listing listing, String type) {
    listings.put(listing, type);
    return this;
  }

  ArchiveStar build() {
    return new ArchiveStar(
        position,
        new GaiaSource(
            id,
            new Astrometry(parallaxMas, parallaxErrorMas, gMag, 1 + number / 1000.0),
            0,
            pmDecMasYr,
            bpRp),
        fluxOverError,
        sdssObject == null
            ? null
            : new SdssObject(
                FIRST_OBJID + sdssObject,
                north(position, sdssOffsetArcsec - 13 * pmDecMasYr / 1000),
                clean),
        names,
        listings);
  }
}
