package org.subdwarf.catalogs.local;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.match.Track;
import org.subdwarf.catalogs.services.TableOf;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.StarTable;

/** Lays stars out as the real archives' tables, with the columns that the default queries use. */
final class ArchiveTables {
  private record Alias(long oid, String name) {}

  private final List<ArchiveStar> stars;

  private ArchiveTables(List<ArchiveStar> stars) {
    this.stars = stars;
  }

  /** The tables by name. */
  static Map<String, StarTable> of(List<ArchiveStar> stars) {
    ArchiveTables from = new ArchiveTables(stars);
    Map<String, StarTable> tables = new TreeMap<>();
    tables.put("gaiadr3.gaia_source", from.gaia());
    tables.put("gaiadr3.sdssdr13_best_neighbour", from.neighbours());
    tables.put("external.sdssdr13_photoprimary", from.sdssAtGaia());
    tables.put("V/154/sdss16", from.sdssAtVizier());
    tables.put("J/A+A/662/A40/knownhsd", from.culpan(Listing.CULPAN_KNOWN));
    tables.put("J/A+A/662/A40/hotsd", from.culpan(Listing.CULPAN_CANDIDATE));
    tables.put("J/A+A/600/A50/sdcat", from.listed(Listing.GEIER_2017).build());
    tables.put("J/A+A/635/A193/sdcatdr2", from.listed(Listing.GEIER_2020).build());
    tables.put("J/A+A/693/A245/table9", from.listed(Listing.WU_2025).build());
    tables.put("J/ApJ/684/1143/table2", from.listed(Listing.XUE_2008).build());
    from.addSimbad(tables);
    return tables;
  }

  private StarTable gaia() {
    return where(star -> star.gaia().sourceId() != null)
        .gaia(ArchiveStar::gaia)
        .position("ra", "dec", ArchiveStar::position)
        .number(
            "parallax_over_error",
            null,
            star -> astrometry(star).parallaxMas() / astrometry(star).parallaxErrorMas())
        .number("phot_bp_mean_flux_over_error", null, ArchiveStar::fluxOverError)
        .number("phot_rp_mean_flux_over_error", null, ArchiveStar::fluxOverError)
        .build();
  }

  private StarTable neighbours() {
    return where(star -> star.gaia().sourceId() != null && star.sdss() != null)
        .column("source_id", Long.class, star -> star.gaia().sourceId())
        .column("original_ext_source_id", Long.class, star -> sdss(star).objId())
        .build();
  }

  private StarTable sdssAtGaia() {
    return inSdss("objid", "ra", "dec").build();
  }

  private StarTable sdssAtVizier() {
    return inSdss("objID", "RA_ICRS", "DE_ICRS")
        .column("mode", Integer.class, star -> 1)
        .column("spCl", String.class, star -> hasSpectrum(star) ? "STAR" : null)
        .column("subCl", String.class, star -> star.listings().get(Listing.SDSS_SPECTRUM))
        .number("zsp", null, star -> hasSpectrum(star) ? 0 : Double.NaN)
        .build();
  }

  private TableOf<ArchiveStar> inSdss(String id, String ra, String dec) {
    return where(star -> star.sdss() != null)
        .column(id, Long.class, star -> sdss(star).objId())
        .position(ra, dec, star -> sdss(star).position())
        .column("clean", Integer.class, star -> sdss(star).clean() ? 1 : 0);
  }

  private StarTable culpan(Listing listing) {
    return listed(listing).column("GaiaEDR3", Long.class, star -> star.gaia().sourceId()).build();
  }

  private TableOf<ArchiveStar> listed(Listing listing) {
    return where(star -> star.listings().containsKey(listing))
        .column("Name", String.class, ArchiveTables::name)
        .position("RA_ICRS", "DE_ICRS", ArchiveStar::position)
        .column("SpClass", String.class, star -> star.listings().get(listing));
  }

  private void addSimbad(Map<String, StarTable> tables) {
    List<Integer> listed = new ArrayList<>();
    List<Alias> aliases = new ArrayList<>();
    for (int oid = 0; oid < stars.size(); oid++) {
      ArchiveStar star = stars.get(oid);
      if (star.listings().containsKey(Listing.SIMBAD) || !star.names().isEmpty()) {
        listed.add(oid);
      }
      for (String name : star.names()) {
        aliases.add(new Alias(oid, name));
      }
    }
    tables.put(
        "basic",
        new TableOf<>(listed)
            .column("oid", Long.class, Integer::longValue)
            .column("main_id", String.class, oid -> name(stars.get(oid)))
            .position("ra", "dec", oid -> at2000(stars.get(oid)))
            .column("otype", String.class, oid -> simbadType(stars.get(oid), 0))
            .column("sp_type", String.class, oid -> simbadType(stars.get(oid), 1))
            .build());
    tables.put(
        "ident",
        new TableOf<>(aliases)
            .column("oidref", Long.class, Alias::oid)
            .column("id", String.class, Alias::name)
            .build());
  }

  private TableOf<ArchiveStar> where(Predicate<ArchiveStar> test) {
    return new TableOf<>(stars.stream().filter(test).toList());
  }

  private static @Nullable String simbadType(ArchiveStar star, int word) {
    String[] words = star.listings().getOrDefault(Listing.SIMBAD, "*").split(" ", 2);
    return word < words.length ? words[word] : null;
  }

  private static SkyPosition at2000(ArchiveStar star) {
    return Track.moved(star.position(), star.gaia(), 2000 - Track.GAIA_EPOCH);
  }

  private static String name(ArchiveStar star) {
    return star.names().isEmpty() ? star.position().designation() : star.names().getFirst();
  }

  private static boolean hasSpectrum(ArchiveStar star) {
    return star.listings().containsKey(Listing.SDSS_SPECTRUM);
  }

  private static Astrometry astrometry(ArchiveStar star) {
    return star.gaia().astrometry();
  }

  private static SdssObject sdss(ArchiveStar star) {
    return Objects.requireNonNull(star.sdss());
  }
}
