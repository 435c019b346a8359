package org.subdwarf.catalogs.archive;

import org.jspecify.annotations.Nullable;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.sky.Cone;
import org.subdwarf.vo.sky.SkyPosition;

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

  /** Throws InputException if nothing is selected. */
  public Selection {
    if (adql == null ? cuts == null && !culpan : adql.isBlank()) {
      throw new InputException(
          "Nothing is selected. Choose the HR selection, Culpan's candidates or a query of your own.");
    }
  }

  /** What its run is called, unless the user says otherwise. */
  public String title() {
    return cone == null
        ? stars()
        : stars() + ", within " + cone.radiusDeg() + "° of " + cone.centre().inDegrees();
  }

  /** Whether the position lies in the part of the sky that is searched. */
  boolean covers(@Nullable SkyPosition position) {
    return cone == null || (position != null && cone.contains(position));
  }

  private String stars() {
    if (cuts == null) {
      return culpan ? "Culpan's candidates" : "Own query";
    }
    if (cuts.equals(HrCuts.PAPER)) {
      return culpan ? "The paper's search" : "The paper's cuts";
    }
    return "BP−RP %s to %s, absolute G %s to %s"
        .formatted(cuts.minBpRp(), cuts.maxBpRp(), cuts.minAbsG(), cuts.maxAbsG());
  }
}
