package org.subdwarf.model.explain;

import static org.subdwarf.model.stamp.Stamp.PLANE;
import static org.subdwarf.model.stamp.Stamp.SIDE;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.subdwarf.model.classify.Assessment;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Camera;
import org.subdwarf.model.stamp.Stamp;

/**
 * What a score rests on: how far {@code p_subdwarf} falls when part of the stamp is hidden. A
 * negative fall marks something that speaks against a subdwarf.
 *
 * <p>A region is hidden by blank sky in all bands. A band is hidden by giving the star there the
 * flux of the bands beside it, which removes what only that band could tell; a blank band would
 * merely make every star an impossible one.
 *
 * @param byBand the fall for each band
 * @param byRegion the fall for each cell of a square grid over the stamp, by row and column
 */
public record Occlusion(double[] byBand, double[][] byRegion) {
  /** Odd, so that one cell holds the star's core. */
  private static final int CELLS = 7;

  private static final double STAR_RADIUS = 12;

  /** Scaling a star up scales its noise too, which must not drown it. */
  private static final double MAX_SCALING = 4;

  /** All falls are 0 for a stamp without a score. A stamp that loses its score falls to 0. */
  public static Occlusion of(Classifier classifier, Stamp stamp) {
    double[] byBand = new double[Stamp.BANDS];
    double[][] byRegion = new double[CELLS][CELLS];
    Assessment whole = classifier.assess(List.of(stamp)).getFirst();
    if (whole.score() == null) {
      return new Occlusion(byBand, byRegion);
    }
    List<Stamp> hidden = new ArrayList<>();
    for (int band = 0; band < Stamp.BANDS; band++) {
      hidden.add(withoutBand(stamp, band, whole.inspection().photometry().flux()));
    }
    for (int cell = 0; cell < CELLS * CELLS; cell++) {
      hidden.add(withoutCell(stamp, cell / CELLS, cell % CELLS));
    }
    double[] falls =
        classifier.assess(hidden).stream()
            .mapToDouble(part -> pSubdwarf(whole) - pSubdwarf(part))
            .toArray();
    System.arraycopy(falls, 0, byBand, 0, Stamp.BANDS);
    for (int row = 0; row < CELLS; row++) {
      System.arraycopy(falls, Stamp.BANDS + row * CELLS, byRegion[row], 0, CELLS);
    }
    return new Occlusion(byBand, byRegion);
  }

  private static double pSubdwarf(Assessment assessment) {
    Score score = assessment.score();
    return score == null ? 0 : score.pSubdwarf();
  }

  private static Stamp withoutBand(Stamp stamp, int band, double[] flux) {
    double bluer = flux[band == 0 ? 1 : band - 1];
    double redder = flux[band == Stamp.BANDS - 1 ? band - 1 : band + 1];
    double beside = Math.sqrt(Math.max(0, bluer) * Math.max(0, redder));
    double scaling = flux[band] > 0 ? Math.min(MAX_SCALING, beside / flux[band]) : 1;
    float[] pixels = stamp.pixels().clone();
    for (int i = 0; i < PLANE; i++) {
      int row = i / SIDE;
      if (Math.hypot(i % SIDE - Stamp.CENTRE, row - Stamp.CENTRE) <= STAR_RADIUS) {
        pixels[band * PLANE + i] *= (float) scaling;
      }
    }
    return new Stamp(pixels);
  }

  private static Stamp withoutCell(Stamp stamp, int row, int column) {
    float[] pixels = stamp.pixels().clone();
    var random = new SplittableRandom(1);
    for (Band band : Band.values()) {
      for (int y = edge(row); y < edge(row + 1); y++) {
        for (int x = edge(column); x < edge(column + 1); x++) {
          if (stamp.at(band, y, x) != 0) {
            pixels[band.ordinal() * PLANE + y * SIDE + x] =
                (float) random.nextGaussian(0, Camera.skyNoise(band));
          }
        }
      }
    }
    return new Stamp(pixels);
  }

  private static int edge(int cell) {
    return Math.round((float) cell * SIDE / CELLS);
  }
}
