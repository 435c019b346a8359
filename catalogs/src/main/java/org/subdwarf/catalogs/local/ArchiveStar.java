package org.subdwarf.catalogs.local;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * One star of a local archive, as all its catalogues see it.
 *
 * @param position at Gaia's epoch, 2016.0
 * @param gaia without a source id, the star is not in Gaia
 * @param fluxOverError of both BP and RP; the paper's Eq. 18 needs 30.8 or more
 * @param sdss with its position at some epoch from 1998 to 2010; null if SDSS has not seen it
 * @param names by which it can be asked for
 * @param listings its type in each catalogue that lists it
 */
public record ArchiveStar(
    SkyPosition position,
    GaiaSource gaia,
    double fluxOverError,
    @Nullable SdssObject sdss,
    List<String> names,
    Map<Listing, String> listings) {}
