package org.subdwarf.model.stamp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.subdwarf.model.stamp.ProfileFit.Prior;

/**
 * The source at a stamp's centre, found in the sum of the bands and then measured in each. Without
 * a source, the fluxes are those of a star of typical width at the centre.
 *
 * @param found whether a peak lies at the centre
 * @param neighbours the other peaks that are near enough to matter
 */
record Measurement(boolean found, Light white, List<Light> bands, List<Peak> neighbours) {
  /** How far a star may lie from the centre, in pixels: 1.6″. */
  static final double MAX_OFFSET = 4;

  private static final double TYPICAL_FWHM = 3.4;
  private static final double MIN_SEPARATION = 2.5;
  private static final double NEIGHBOURHOOD = 15;
  private static final int MAX_NEIGHBOURS = 6;

  static Measurement of(List<Plane> planes) {
    Plane sum = Plane.white(planes);
    List<Peak> peaks = Peak.find(sum);
    Optional<Peak> central =
        peaks.stream()
            .filter(peak -> Plane.offCentre(peak.x(), peak.y()) <= MAX_OFFSET)
            .min(Comparator.comparingDouble(peak -> Plane.offCentre(peak.x(), peak.y())));
    Peak star = central.orElse(new Peak(Stamp.CENTRE, Stamp.CENTRE, 0));
    List<Peak> neighbours =
        peaks.stream()
            .filter(peak -> isNeighbour(peak, star))
            .sorted(Comparator.comparingDouble(peak -> -influence(peak, star)))
            .limit(MAX_NEIGHBOURS)
            .toList();
    var guess = new Profile(0, star.x(), star.y(), TYPICAL_FWHM, 0, 0);
    Prior held = new Prior(guess, 1e-4, 1e-4, 1e-4);
    Light white =
        Light.measure(
            sum,
            central.isPresent() ? new Prior(guess, 1, 0.3, 0.15) : held,
            neighbours,
            Excess.UNKNOWN,
            Excess.UNKNOWN);
    List<Light> bands = new ArrayList<>();
    for (Band band : Band.values()) {
      // Each band is cut at its own fraction of a pixel, and has its own seeing.
      Profile expected = white.fit().profile().widened(Camera.relativeSeeing(band));
      Prior prior = central.isPresent() ? new Prior(expected, 0.4, 0.07, 0.08) : held;
      bands.add(
          Light.measure(
              planes.get(band.ordinal()),
              prior,
              neighbours,
              white.core().inOneBand(),
              white.halo().inOneBand()));
    }
    return new Measurement(central.isPresent(), white, bands, neighbours);
  }

  Light in(Band band) {
    return bands.get(band.ordinal());
  }

  /** The width that the sum of the bands leads one to expect in a band, over its own. */
  double narrowing(Band band) {
    return white.fit().profile().fwhm()
        * Camera.relativeSeeing(band)
        / in(band).fit().profile().fwhm();
  }

  Photometry photometry() {
    double[] flux = new double[Stamp.BANDS];
    double[] error = new double[Stamp.BANDS];
    for (Band band : Band.values()) {
      Light light = in(band);
      double photonVariance = Math.max(0, light.flux()) * Camera.electron(band);
      flux[band.ordinal()] = light.flux();
      error[band.ordinal()] = Math.sqrt(light.fluxError() * light.fluxError() + photonVariance);
    }
    return new Photometry(flux, error);
  }

  private static boolean isNeighbour(Peak peak, Peak star) {
    double distance = peak.distanceTo(star.x(), star.y());
    return distance > MIN_SEPARATION && (distance < NEIGHBOURHOOD || peak.height() > star.height());
  }

  private static double influence(Peak peak, Peak star) {
    return peak.height() / Math.pow(peak.distanceTo(star.x(), star.y()), 4);
  }
}
