package org.subdwarf.model.render;

import static org.subdwarf.model.stamp.Stamp.SIDE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Camera;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.model.stamp.Status;

/**
 * The image of a bright, lone, real star, scaled to unit flux. A band in which the star is too
 * faint borrows the image from the nearest band in which it is not.
 */
final class RealPsf {
  private static final int RADIUS = 11;
  private static final int WIDTH = 2 * RADIUS + 1;
  private static final int MIDDLE = SIDE / 2;

  /** The share of an SDSS star's PSF flux that falls within the radius. */
  private static final double ENCLOSED = 0.99;

  /** The least flux of a usable image, in units of a sky pixel's noise. */
  private static final double MIN_FLUX = 3000;

  /** The most that the two sides of the image's outer part may differ, as a share of its flux. */
  private static final double MAX_LOPSIDEDNESS = 0.015;

  private final List<float[]> images;

  private RealPsf(List<float[]> images) {
    this.images = images;
  }

  static List<RealPsf> findIn(SkyTile tile) {
    List<RealPsf> found = new ArrayList<>();
    double leastPeak = 0.04 * MIN_FLUX * Camera.skyNoise(Band.R);
    for (int top = 0; top <= SkyTile.LAST_START; top++) {
      for (int left = 0; left <= SkyTile.LAST_START; left++) {
        int x = left + MIDDLE;
        int y = top + MIDDLE;
        if (tile.at(Band.R, x, y) > leastPeak && isSummit(tile, x, y)) {
          of(tile.cut(left, top)).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  /** Adds a star whose brightest pixel in r is (x, y). */
  void draw(Canvas canvas, int x, int y, double nanomaggies, Band band, RandomGenerator random) {
    float[] image = images.get(band.ordinal());
    for (int i = 0; i < image.length; i++) {
      if (image[i] != 0) {
        canvas.expose(
            x - RADIUS + i % WIDTH, y - RADIUS + i / WIDTH, nanomaggies * image[i], band, random);
      }
    }
  }

  private static boolean isSummit(SkyTile tile, int x, int y) {
    for (int i = 0; i < 9; i++) {
      if (tile.at(Band.R, x - 1 + i % 3, y - 1 + i / 3) > tile.at(Band.R, x, y)) {
        return false;
      }
    }
    return true;
  }

  private static Optional<RealPsf> of(Stamp stamp) {
    Inspection inspection = Inspection.of(stamp);
    if (inspection.status() != Status.OK || !inspection.flags().isEmpty()) {
      return Optional.empty();
    }
    List<Band> bright =
        Arrays.stream(Band.values())
            .filter(
                b -> inspection.photometry().flux()[b.ordinal()] > MIN_FLUX * Camera.skyNoise(b))
            .toList();
    if (bright.size() < 3) {
      return Optional.empty();
    }
    List<float[]> images = new ArrayList<>();
    for (Band band : Band.values()) {
      Band nearest =
          Collections.min(
              bright, Comparator.comparingInt(b -> Math.abs(b.ordinal() - band.ordinal())));
      images.add(image(stamp, nearest));
    }
    return images.stream().allMatch(RealPsf::isAlone)
        ? Optional.of(new RealPsf(images))
        : Optional.empty();
  }

  private static float[] image(Stamp stamp, Band band) {
    float[] image = new float[WIDTH * WIDTH];
    double sum = 0;
    for (int i = 0; i < image.length; i++) {
      if (radius(i) <= RADIUS) {
        image[i] = stamp.at(band, MIDDLE - RADIUS + i / WIDTH, MIDDLE - RADIUS + i % WIDTH);
        sum += image[i];
      }
    }
    for (int i = 0; i < image.length; i++) {
      image[i] *= (float) (ENCLOSED / sum);
    }
    return image;
  }

  /** A neighbour makes the wings lopsided, and a galaxy or a crowd makes them heavy. */
  private static boolean isAlone(float[] image) {
    double wings = 0;
    double towardsX = 0;
    double towardsY = 0;
    for (int i = 0; i < image.length; i++) {
      if (radius(i) > 6) {
        wings += image[i];
        towardsX += image[i] * Integer.signum(i % WIDTH - RADIUS);
        towardsY += image[i] * Integer.signum(i / WIDTH - RADIUS);
      }
    }
    return wings < 0.1 && Math.hypot(towardsX, towardsY) < MAX_LOPSIDEDNESS;
  }

  private static double radius(int index) {
    int row = index / WIDTH;
    return Math.hypot(index % WIDTH - RADIUS, row - RADIUS);
  }
}
