package org.subdwarf.model.sample;

import java.util.Arrays;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;

/**
 * What a table says of a labelled star. NaN marks a missing number.
 *
 * @param subtype the label as the table gives it
 * @param magnitudes observed, in ugriz
 * @param ebv its reddening E(B−V)
 */
public record LabelledStar(
    StarClass label,
    String subtype,
    double weight,
    double raDeg,
    double decDeg,
    Astrometry astrometry,
    double[] magnitudes,
    double ebv) {

  /** A_G/E(B−V), roughly, for a hot star. */
  private static final double EXTINCTION_G = 2.8;

  /** Few quasars are this red in u−g. */
  private static final double ORDINARY_U_G = 0.75;

  public LabelledStar weighted(double newWeight) {
    return new LabelledStar(label, subtype, newWeight, raDeg, decDeg, astrometry, magnitudes, ebv);
  }

  /** The star behind more dust. Its reddening is then what was added. */
  LabelledStar behindDust(double added) {
    double[] dimmed = new double[Stamp.BANDS];
    Arrays.setAll(dimmed, b -> magnitudes[b] + Band.values()[b].extinctionMag(added));
    var gaia =
        new Astrometry(
            astrometry.parallaxMas(),
            astrometry.parallaxErrorMas(),
            astrometry.gMag() + added * EXTINCTION_G,
            astrometry.ruwe());
    return new LabelledStar(label, subtype, weight, raDeg, decDeg, gaia, dimmed, added);
  }

  /** A nameless star of the same colours, with this g. */
  LabelledStar twinAt(double g) {
    double shift = g - magnitudes[Band.G.ordinal()];
    double[] shifted = Arrays.stream(magnitudes).map(magnitude -> magnitude + shift).toArray();
    return new LabelledStar(
        label, "faint twin", 1, Double.NaN, Double.NaN, Astrometry.NONE, shifted, ebv);
  }

  /** Whether it is an ordinary star, of type A or later. */
  boolean isOrdinary() {
    return !label.hot()
        && magnitudes[Band.U.ordinal()] - magnitudes[Band.G.ordinal()] > ORDINARY_U_G;
  }

  Example seenAs(Stamp stamp) {
    return new Example(stamp, label, subtype, weight, raDeg, decDeg, astrometry, ebv);
  }
}
