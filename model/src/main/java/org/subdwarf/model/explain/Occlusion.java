package org.subdwarf.model.explain;

import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.stamp.Stamp;

/**
 * What a score rests on: how far {@code p_subdwarf} falls when part of the stamp is hidden.
 *
 * @param byBand the fall for each band
 * @param byRegion the fall for each cell of a square grid over the stamp, by row and column
 */
public record Occlusion(double[] byBand, double[][] byRegion) {
  public static Occlusion of(Classifier classifier, Stamp stamp) {
    throw new UnsupportedOperationException();
  }
}
