package org.subdwarf.model.stamp;

import static org.subdwarf.model.stamp.Stamp.SIDE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.subdwarf.model.stamp.ProfileFit.Pixels;
import org.subdwarf.model.stamp.ProfileFit.Prior;

/**
 * The central star's light in one image. A profile is fitted with the neighbours taken off. The
 * light that the profile misses is then added as far as it stands above the noise, so a faint star
 * gets a PSF flux and a bright one an aperture flux, whatever the true shape of its PSF.
 *
 * @param aperture the pixels that were fitted and summed
 * @param core the light missed within the aperture
 * @param halo the light missed just outside it
 * @param neighbourShare the neighbours' light under the star's profile, over the star's own
 * @param misfit the largest residual beyond the noise, over the star's peak
 */
record Light(
    ProfileFit fit,
    int[] aperture,
    Excess core,
    Excess halo,
    double neighbourShare,
    double misfit) {
  /** How much of a neighbour's light may be left when its profile has been taken off. */
  private static final double NEIGHBOUR_ERROR = 0.5;

  private static final double APERTURE_FWHMS = 2.2;
  private static final double MIN_APERTURE = 6.5;
  private static final double MAX_APERTURE = 11;
  private static final double NOISE_SIGMAS = 5;

  /** The halo runs from the aperture to this radius. It is strongest in i and z. */
  private static final double HALO = 12.5;

  /** The error of a halo's sum, in units of a pixel's noise: its pixels', and the sky level's. */
  private static final double HALO_NOISE = 35;

  /** The neighbours' positions are given as they would be if the star lay where it is expected. */
  static Light measure(Plane plane, Prior prior, List<Peak> neighbours, Excess core, Excess halo) {
    Profile star = prior.expected();
    double radius = Math.clamp(APERTURE_FWHMS * star.fwhm(), MIN_APERTURE, MAX_APERTURE);
    int[] aperture = Disc.around(star.x(), star.y(), radius);
    for (int round = neighbours.isEmpty() ? 1 : 2; ; round--) {
      List<Profile> sources = new ArrayList<>(List.of(star));
      for (Peak peak : neighbours) {
        sources.add(
            star.movedTo(
                peak.x() + star.x() - prior.expected().x(),
                peak.y() + star.y() - prior.expected().y()));
      }
      shareLight(plane, sources);
      List<Profile> nearby = sources.subList(1, sources.size());
      double[] others = lightOf(nearby, aperture);
      Pixels pixels = withoutNeighbours(plane, aperture, others);
      ProfileFit fit = ProfileFit.of(pixels, sources.getFirst(), prior);
      if (round == 1) {
        return corrected(
            fit,
            pixels,
            others,
            plane.noise(),
            core,
            haloOf(plane, fit.profile(), radius, nearby, halo));
      }
      star = fit.profile();
    }
  }

  double flux() {
    return fit.profile().flux() * (1 + core.share() + halo.share());
  }

  double fluxError() {
    return Math.hypot(fit.fluxError(), flux() * Math.hypot(core.error(), halo.error()));
  }

  double significance() {
    return flux() / fit.fluxError();
  }

  /** Weighs the light by which a bright star's halo exceeds the profile's wings. */
  private static Excess haloOf(
      Plane plane, Profile star, double aperture, List<Profile> neighbours, Excess expected) {
    double noise = HALO_NOISE * plane.noise();
    if (expected.error() * star.flux() < noise / 5) {
      return expected;
    }
    int[] ring =
        Arrays.stream(Disc.around(star.x(), star.y(), HALO))
            .filter(i -> Disc.distance(i, star.x(), star.y()) > aperture)
            .toArray();
    double[] wings = lightOf(List.of(star), ring);
    double[] others = lightOf(neighbours, ring);
    double excess = 0;
    for (int k = 0; k < ring.length; k++) {
      double residual = plane.pixels()[ring[k]] - wings[k] - others[k];
      if (!Double.isNaN(residual) && others[k] < wings[k] + plane.noise()) {
        double limit = 3 * (plane.noise() + wings[k]);
        excess += Math.clamp(residual, -limit, limit);
      }
    }
    return expected.given(excess, noise * noise, star.flux());
  }

  /** Gives each source in turn the flux that best fits its core, given the others'. */
  private static void shareLight(Plane plane, List<Profile> sources) {
    sources.replaceAll(source -> source.withFlux(0));
    for (int sweep = sources.size() == 1 ? 1 : 3; sweep > 0; sweep--) {
      for (int s = 0; s < sources.size(); s++) {
        Profile source = sources.get(s);
        int[] core = Disc.around(source.x(), source.y(), Math.min(4, 0.8 * source.fwhm() + 0.5));
        double[] model = lightOf(sources, core);
        double[] unit = lightOf(List.of(source.withFlux(1)), core);
        double overlap = 0;
        double norm = Double.MIN_NORMAL;
        for (int k = 0; k < core.length; k++) {
          float value = plane.pixels()[core[k]];
          if (!Float.isNaN(value)) {
            overlap += unit[k] * (value - model[k]);
            norm += unit[k] * unit[k];
          }
        }
        double flux = source.flux() + overlap / norm;
        sources.set(s, source.withFlux(s == 0 ? flux : Math.max(0, flux)));
      }
    }
  }

  private static double[] lightOf(List<Profile> sources, int[] indices) {
    double[] light = new double[indices.length];
    for (Profile source : sources) {
      double peak = source.flux() * source.unitPeak();
      for (int k = 0; peak != 0 && k < indices.length; k++) {
        light[k] += peak * source.falloff(indices[k] % SIDE, indices[k] / SIDE);
      }
    }
    return light;
  }

  private static Pixels withoutNeighbours(Plane plane, int[] aperture, double[] others) {
    double[] values = new double[aperture.length];
    double[] weights = new double[aperture.length];
    for (int k = 0; k < aperture.length; k++) {
      float value = plane.pixels()[aperture[k]];
      if (!Float.isNaN(value)) {
        double left = NEIGHBOUR_ERROR * others[k];
        values[k] = value - others[k];
        weights[k] = 1 / (plane.noise() * plane.noise() + left * left);
      }
    }
    return new Pixels(aperture, values, weights);
  }

  private static Light corrected(
      ProfileFit fit, Pixels pixels, double[] others, double noise, Excess expected, Excess halo) {
    Profile star = fit.profile();
    double[] model = lightOf(List.of(star), pixels.indices());
    double missed = 0;
    double variance = 0;
    double worst = 0;
    double foreign = 0;
    double own = Double.MIN_NORMAL;
    for (int k = 0; k < model.length; k++) {
      if (pixels.weights()[k] > 0) {
        double residual = pixels.values()[k] - model[k];
        double clean = noise * noise + 0.1 * model[k] * model[k];
        double left = NEIGHBOUR_ERROR * others[k];
        double trust = clean / (clean + left * left);
        missed += trust * residual;
        variance += trust * trust / pixels.weights()[k];
        worst = Math.max(worst, trust * Math.abs(residual) - NOISE_SIGMAS * noise);
        foreign += others[k] * model[k];
        own += model[k] * model[k];
      }
    }
    return new Light(
        fit,
        pixels.indices(),
        expected.given(missed, variance, star.flux()),
        halo,
        foreign / own,
        worst / Math.max(noise, Math.abs(star.flux()) * star.unitPeak()));
  }
}
