package org.subdwarf.catalogs.demo;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.subdwarf.catalogs.local.Listing;

/** Which of the simulated catalogues know a star. The first of each kind is the best known. */
final class Listings {
  private Listings() {}

  static Map<Listing, String> of(Plan star, boolean inSdss, RandomGenerator random) {
    Map<Listing, String> listings = new EnumMap<>(Listing.class);
    // The second star of a kind has a name too, but no catalogue lists it.
    double obscurity = star.serial() == 1 ? 0 : star.serial() == 2 ? 1 : random.nextDouble();
    String type = star.kind().spectralClass();

    switch (star.kind()) {
      case SDB, SDO, COMPOSITE -> subdwarf(star, obscurity, listings);
      case WHITE_DWARF -> {
        addIf(obscurity < 0.5, listings, Listing.CULPAN_CANDIDATE, "");
        addIf(obscurity < 0.3, listings, Listing.SIMBAD, "WD* " + type);
        addIf(obscurity < 0.3, listings, Listing.SDSS_SPECTRUM, "WD");
      }
      case HOT_HB -> addIf(obscurity < 0.4, listings, Listing.CULPAN_CANDIDATE, "");
      case BHB -> {
        addIf(obscurity < 0.3, listings, Listing.XUE_2008, "");
        addIf(obscurity < 0.1, listings, Listing.SIMBAD, "HB*");
      }
      case B -> addIf(obscurity < 0.5, listings, Listing.SDSS_SPECTRUM, "B9");
      case A -> addIf(obscurity < 0.1, listings, Listing.SDSS_SPECTRUM, "A0");
      case CATACLYSMIC -> {
        listings.put(Listing.CULPAN_CANDIDATE, "");
        listings.put(Listing.SIMBAD, "CV*");
      }
      case F, COOL_DWARF -> {}
    }
    if (!inSdss) {
      listings.keySet().removeAll(Set.of(Listing.SDSS_SPECTRUM, Listing.XUE_2008, Listing.WU_2025));
    }
    return listings;
  }

  private static void subdwarf(Plan star, double obscurity, Map<Listing, String> listings) {
    // The hottest stars that look like subdwarfs are often the cores of planetary nebulae.
    if (star.kind() == StarKind.SDO && star.serial() == 3) {
      listings.put(Listing.CULPAN_KNOWN, "PG1159");
      return;
    }
    String type = star.kind().spectralClass();
    addIf(obscurity < 0.1, listings, Listing.GEIER_2017, type);
    addIf(obscurity < 0.2, listings, Listing.GEIER_2020, type);
    addIf(obscurity < 0.2, listings, Listing.SIMBAD, "HS* " + type);
    addIf(obscurity < 0.35, listings, Listing.CULPAN_KNOWN, type);
    addIf(obscurity < 0.25 && star.kind() == StarKind.SDO, listings, Listing.SDSS_SPECTRUM, "O");
    addIf(obscurity < 0.1 || (obscurity > 0.25 && obscurity < 0.5), listings, Listing.WU_2025, "");
    addIf(obscurity < 0.65, listings, Listing.CULPAN_CANDIDATE, "");
  }

  private static void addIf(
      boolean listed, Map<Listing, String> listings, Listing listing, String type) {
    if (listed) {
      listings.put(listing, type);
    }
  }
}
