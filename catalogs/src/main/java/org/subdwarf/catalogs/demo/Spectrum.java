package org.subdwarf.catalogs.demo;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;

/**
 * A star's light in the five bands: a black body with hydrogen's absorption edges.
 *
 * @param flux in ugriz, per unit frequency
 */
@SuppressWarnings("ArrayRecordComponent")
record Spectrum(double[] flux) {
  private static final double[] WAVELENGTH_NM = {355, 469, 617, 748, 893};
  private static final double HC_OVER_K_NM_KELVIN = 1.4388e7;

  /** Dimming for each magnitude of the Balmer jump: the jump, its lines, and the Paschen jump. */
  private static final double[] HYDROGEN = {1, 0.05, 0, -0.04, -0.15};

  // Gaia's broad bands as mixtures of ugriz, and their offsets from AB to Vega magnitudes.
  private static final double[] G_MIX = {0.07, 0.3, 0.3, 0.22, 0.11};
  private static final double[] BP_MIX = {0.15, 0.6, 0.25, 0, 0};
  private static final double[] RP_MIX = {0, 0, 0.15, 0.5, 0.35};
  private static final double G_VEGA = -0.11;
  private static final double BP_RP_VEGA = 0.34;

  /** The temperature is that of the optical continuum's slope, which is above the effective one. */
  static Spectrum of(double colourTemperatureK, double balmerJumpMag) {
    double[] flux = new double[Stamp.BANDS];
    Arrays.setAll(
        flux,
        b ->
            Math.pow(WAVELENGTH_NM[b], -3)
                / Math.expm1(HC_OVER_K_NM_KELVIN / (WAVELENGTH_NM[b] * colourTemperatureK))
                * dimming(HYDROGEN[b] * balmerJumpMag));
    return new Spectrum(flux).atG(0);
  }

  /** With a companion that is so many magnitudes fainter in G. */
  Spectrum with(Spectrum companion, double fainterMag) {
    Spectrum other = companion.atG(g() + fainterMag);
    return map(b -> flux[b] + other.flux[b]);
  }

  Spectrum reddened(double ebv) {
    return map(b -> flux[b] * dimming(Band.values()[b].extinctionMag(ebv)));
  }

  /** Scaled to nanomaggies for this apparent G. */
  Spectrum atG(double gMag) {
    double scale = dimming(gMag - g());
    return map(b -> flux[b] * scale);
  }

  double nanomaggies(Band band) {
    return flux[band.ordinal()];
  }

  double g() {
    return magnitude(G_MIX) + G_VEGA;
  }

  double bpRp() {
    return magnitude(BP_MIX) - magnitude(RP_MIX) + BP_RP_VEGA;
  }

  private double magnitude(double[] mix) {
    return 22.5
        - 2.5 * Math.log10(IntStream.range(0, mix.length).mapToDouble(b -> mix[b] * flux[b]).sum());
  }

  private Spectrum map(java.util.function.IntToDoubleFunction value) {
    return new Spectrum(IntStream.range(0, flux.length).mapToDouble(value).toArray());
  }

  private static double dimming(double magnitudes) {
    return Math.pow(10, -0.4 * magnitudes);
  }
}
