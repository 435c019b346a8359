package org.subdwarf.catalogs.archive;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.subdwarf.catalogs.match.GaiaEntry;
import org.subdwarf.model.InputException;
import org.subdwarf.model.gaia.Astrometry;

/**
 * The paper's cuts in Gaia's data quality (Eq. 18) and in the HR diagram (Eq. 19).
 *
 * @param curveShiftMag moves Eq. 19's cubic towards fainter stars
 */
public record HrCuts(
    double minParallaxOverError,
    double maxColourError,
    double minBpRp,
    double maxBpRp,
    double minAbsG,
    double maxAbsG,
    double curveShiftMag) {

  public static final HrCuts PAPER = new HrCuts(5, 0.05, -0.7, 0.7, -1, 7, 0);

  /** Throws InputException for cuts that no star could pass. */
  public HrCuts {
    require(
        Double.isFinite(
            minParallaxOverError
                + maxColourError
                + minBpRp
                + maxBpRp
                + minAbsG
                + maxAbsG
                + curveShiftMag),
        "Every cut must be a finite number");
    require(
        minParallaxOverError >= 0,
        "The least parallax over error must be 0 or more, not " + minParallaxOverError);
    require(maxColourError > 0, "The largest colour error must be above 0, not " + maxColourError);
    require(
        minBpRp < maxBpRp,
        "The least BP-RP, " + minBpRp + ", must be below the largest, " + maxBpRp);
    require(
        minAbsG < maxAbsG, "The least M_G, " + minAbsG + ", must be below the largest, " + maxAbsG);
  }

  /** A star is selected only if it is fainter than this at its colour. */
  public double curveAbsG(double bpRp) {
    return ((11.2 * bpRp - 10.8) * bpRp + 8.1) * bpRp + 0.4 + curveShiftMag;
  }

  /** The values for the placeholders of the setting {@code gaia.cuts}. */
  Map<String, Double> placeholders() {
    return Map.of(
        "min-parallax-over-error", minParallaxOverError,
        "max-relative-variance", Math.pow(maxColourError / GaiaEntry.MAG_PER_RELATIVE_FLUX, 2),
        "min-bp-rp", minBpRp,
        "max-bp-rp", maxBpRp,
        "min-abs-g", minAbsG,
        "max-abs-g", maxAbsG,
        "curve-shift", curveShiftMag);
  }

  /** The cuts that a source fails, each with its margin. */
  List<String> failedBy(GaiaEntry source) {
    Astrometry astrometry = source.values().astrometry();
    double significance = astrometry.parallaxMas() / astrometry.parallaxErrorMas();
    double bpRp = source.values().bpRp();
    double absG = astrometry.absoluteG();
    List<String> failed = new ArrayList<>();
    if (Double.isNaN(significance)) {
      failed.add("Gaia has no parallax for it");
    }
    if (Double.isNaN(bpRp + source.colourError() + astrometry.gMag())) {
      failed.add("Gaia lacks its G, BP or RP");
    }
    note(
        failed,
        significance < minParallaxOverError,
        "parallax over error",
        significance,
        minParallaxOverError,
        "Eq. 18");
    note(
        failed,
        source.colourError() > maxColourError,
        "error of BP-RP",
        source.colourError(),
        maxColourError,
        "Eq. 18");
    note(failed, bpRp <= minBpRp, "BP-RP", bpRp, minBpRp, "Eq. 19");
    note(failed, bpRp >= maxBpRp, "BP-RP", bpRp, maxBpRp, "Eq. 19");
    note(failed, absG <= minAbsG, "M_G", absG, minAbsG, "Eq. 19, too bright");
    note(failed, absG >= maxAbsG, "M_G", absG, maxAbsG, "Eq. 19, too faint");
    if (bpRp > minBpRp && bpRp < maxBpRp) {
      note(
          failed,
          absG <= curveAbsG(bpRp),
          "M_G",
          absG,
          curveAbsG(bpRp),
          "Eq. 19's curve at its colour, too bright");
    }
    return failed;
  }

  private static void note(
      List<String> failed, boolean fails, String quantity, double value, double limit, String cut) {
    if (fails) {
      failed.add(
          String.format(
              Locale.ROOT,
              "its %s is %.3f, which is %.3f %s the limit of %.3f (%s)",
              quantity,
              value,
              Math.abs(value - limit),
              value < limit ? "below" : "above",
              limit,
              cut));
    }
  }

  private static void require(boolean holds, String message) {
    if (!holds) {
      throw new InputException(message + ".");
    }
  }
}
