package org.subdwarf.model.stamp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The colours and brightness that a model learnt from, small enough to keep in its file.
 *
 * @param landmarks u−g, g−r, r−i and i−z of points that between them cover the training stars
 */
public record TrainingRange(double brightestG, double faintestG, double[][] landmarks) {
  private static final int COLOURS = Stamp.BANDS - 1;

  /** The distance between landmarks, in magnitudes. */
  private static final double SPACING = 0.15;

  /** How far from a landmark a star may lie, once its errors are allowed for. */
  private static final double REACH = 0.25;

  /** A landmark needs one star in this many, so that stray measurements make none. */
  private static final int RARITY = 7000;

  private static final double MAGNITUDE_MARGIN = 0.3;

  /** Takes the photometry of the training stamps whose status is OK; at least one. */
  public static TrainingRange fit(List<Photometry> stars) {
    List<double[]> landmarks = new ArrayList<>();
    int[] members = new int[stars.size()];
    for (Photometry star : stars) {
      double[] colours = colours(star);
      int near = firstWithin(landmarks, colours, new double[COLOURS], SPACING);
      if (near < 0) {
        near = landmarks.size();
        landmarks.add(Arrays.stream(colours).map(c -> Math.rint(100 * c) / 100).toArray());
      }
      members[near]++;
    }
    int least = Math.min(3, 1 + stars.size() / RARITY);
    double[] g = stars.stream().mapToDouble(s -> s.asinhMagnitude(Band.G)).sorted().toArray();
    int strays = g.length / 1000;
    return new TrainingRange(
        g[strays] - MAGNITUDE_MARGIN,
        g[g.length - 1 - strays] + MAGNITUDE_MARGIN,
        IntStream.range(0, landmarks.size())
            .filter(i -> members[i] >= least)
            .mapToObj(landmarks::get)
            .toArray(double[][]::new));
  }

  /** Flags a scored star that lies outside the range. */
  public Inspection check(Inspection inspection) {
    return inspection.status() != Status.OK || covers(inspection.photometry())
        ? inspection
        : inspection.with(Flag.UNLIKE_TRAINING);
  }

  private boolean covers(Photometry star) {
    Band[] bands = Band.values();
    double[] errors = new double[COLOURS];
    Arrays.setAll(
        errors, c -> Math.hypot(star.magnitudeError(bands[c]), star.magnitudeError(bands[c + 1])));
    double g = star.asinhMagnitude(Band.G);
    return g >= brightestG
        && g <= faintestG
        && firstWithin(Arrays.asList(landmarks), colours(star), errors, REACH) >= 0;
  }

  private static double[] colours(Photometry star) {
    Band[] bands = Band.values();
    return IntStream.range(0, COLOURS)
        .mapToDouble(c -> star.colour(bands[c], bands[c + 1]))
        .toArray();
  }

  private static int firstWithin(
      List<double[]> landmarks, double[] colours, double[] errors, double distance) {
    for (int i = 0; i < landmarks.size(); i++) {
      double squares = 0;
      for (int c = 0; c < COLOURS; c++) {
        double gap = Math.max(0, Math.abs(colours[c] - landmarks.get(i)[c]) - errors[c]);
        squares += gap * gap;
      }
      if (squares <= distance * distance) {
        return i;
      }
    }
    return -1;
  }
}
