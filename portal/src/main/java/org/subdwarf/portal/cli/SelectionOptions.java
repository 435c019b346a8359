package org.subdwarf.portal.cli;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.archive.HrCuts;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.sky.Cone;
import org.subdwarf.vo.sky.SkyPosition;
import picocli.CommandLine.Option;

/** Says which stars a search takes. The defaults are the paper's. */
final class SelectionOptions {
  /** The paper's two sets of targets. */
  enum Sets {
    BOTH,
    HR,
    CULPAN
  }

  @Option(
      names = "--cone",
      paramLabel = "RA,DEC,DEG",
      description = "Search only this circle, in degrees.")
  private @Nullable String cone;

  @Option(
      names = "--targets",
      paramLabel = "both|hr|culpan",
      description = "The HR selection, Culpan's candidates, or both (the default).")
  private Sets sets = Sets.BOTH;

  @Option(
      names = "--adql",
      paramLabel = "QUERY",
      description = "Your own query of the Gaia service, in place of those sets.")
  private @Nullable String adql;

  @Option(
      names = "--min-parallax-over-error",
      paramLabel = "N",
      description = "Default: ${DEFAULT-VALUE}.")
  private double minParallaxOverError = HrCuts.PAPER.minParallaxOverError();

  @Option(
      names = "--max-colour-error",
      paramLabel = "MAG",
      description = "Of BP-RP. Default: ${DEFAULT-VALUE}.")
  private double maxColourError = HrCuts.PAPER.maxColourError();

  @Option(names = "--bp-rp", paramLabel = "MIN,MAX", description = "Default: ${DEFAULT-VALUE}.")
  private String bpRp = HrCuts.PAPER.minBpRp() + "," + HrCuts.PAPER.maxBpRp();

  @Option(names = "--abs-g", paramLabel = "MIN,MAX", description = "Default: ${DEFAULT-VALUE}.")
  private String absG = HrCuts.PAPER.minAbsG() + "," + HrCuts.PAPER.maxAbsG();

  @Option(
      names = "--curve-shift",
      paramLabel = "MAG",
      description = "Moves the main-sequence cut towards fainter stars.")
  private double curveShift = HrCuts.PAPER.curveShiftMag();

  Selection selection() {

    double[] colour = range("--bp-rp", bpRp);
    double[] magnitude = range("--abs-g", absG);
    HrCuts cuts =
        new HrCuts(
            minParallaxOverError,
            maxColourError,
            colour[0],
            colour[1],
            magnitude[0],
            magnitude[1],
            curveShift);
    if (adql != null) {
      if (sets != Sets.BOTH || !cuts.equals(HrCuts.PAPER)) {
        throw new InputException(
            "--adql takes the place of --targets and of the cuts. Write them into the query.");
      }
      return new Selection(null, false, cone(cone), adql);
    }
    return new Selection(sets == Sets.CULPAN ? null : cuts, sets != Sets.HR, cone(cone), null);
  }

  static @Nullable Cone cone(@Nullable String cone) {
    if (cone == null) {
      return null;
    }
    double[] values = numbers("--cone", cone, "RA,DEC,DEG");
    try {
      return new Cone(new SkyPosition(values[0], values[1]), values[2]);
    } catch (IllegalArgumentException e) {
      throw new InputException("--cone: " + e.getMessage(), e);
    }
  }

  private static double[] range(String option, String text) {
    double[] ends = numbers(option, text, "MIN,MAX");
    if (!(ends[0] < ends[1])) {
      throw new InputException(option + " needs MIN below MAX, not '" + text + "'.");
    }
    return ends;
  }

  private static double[] numbers(String option, String text, String form) {
    String[] parts = text.split(",", -1);
    InputException wrong =
        new InputException(option + " takes the numbers " + form + ", not '" + text + "'.");
    if (parts.length != form.split(",").length) {
      throw wrong;
    }
    try {
      return Stream.of(parts).mapToDouble(Double::parseDouble).toArray();
    } catch (NumberFormatException e) {
      throw wrong;
    }
  }
}
