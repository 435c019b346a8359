package org.subdwarf.catalogs.archive;

import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.sky.Cone;

/**
 * Which stars a search takes from the archives.
 *
 * @param cuts null to leave out the HR selection
 * @param culpan whether to add the candidates of Culpan et al. (2022)
 * @param adql the user's own query of the Gaia service, in place of both sets
 */
public record Selection(
    @Nullable HrCuts cuts, boolean culpan, @Nullable Cone cone, @Nullable String adql) {
  public static final Selection PAPER = new Selection(HrCuts.PAPER, true, null, null);
}
