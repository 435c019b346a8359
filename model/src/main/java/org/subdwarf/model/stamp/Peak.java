package org.subdwarf.model.stamp;

import static org.subdwarf.model.stamp.Stamp.PLANE;
import static org.subdwarf.model.stamp.Stamp.SIDE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A source's brightest point in a smoothed image.
 *
 * @param height the smoothed value there
 */
record Peak(double x, double y, double height) {
  /** The 1-2-1 kernel, applied along both axes, leaves this much of a pixel's noise. */
  private static final double SMOOTHED_NOISE = 0.375;

  private static final double DETECTION_SIGMAS = 5;
  private static final int[] AROUND = {
    -SIDE - 1, -SIDE, -SIDE + 1, -1, 1, SIDE - 1, SIDE, SIDE + 1
  };

  /** The significant peaks, highest first. */
  static List<Peak> find(Plane plane) {
    float[] smooth = smoothed(smoothed(withoutHoles(plane.pixels()), 1), SIDE);
    double threshold = DETECTION_SIGMAS * SMOOTHED_NOISE * plane.noise();
    List<Peak> peaks = new ArrayList<>();
    for (int y = 2; y < SIDE - 2; y++) {
      for (int x = 2; x < SIDE - 2; x++) {
        int i = y * SIDE + x;
        if (smooth[i] > threshold && isSummit(smooth, i)) {
          peaks.add(new Peak(x + vertex(smooth, i, 1), y + vertex(smooth, i, SIDE), smooth[i]));
        }
      }
    }
    peaks.sort(Comparator.comparingDouble(Peak::height).reversed());
    return peaks;
  }

  double distanceTo(double otherX, double otherY) {
    return Math.sqrt((x - otherX) * (x - otherX) + (y - otherY) * (y - otherY));
  }

  /** Smoothing would widen a missing pixel into a hole, whose rim would pass for several stars. */
  private static float[] withoutHoles(float[] pixels) {
    float[] filled = pixels.clone();
    for (int i = SIDE; i < PLANE - SIDE; i++) {
      if (Float.isNaN(pixels[i])) {
        float along = (pixels[i - 1] + pixels[i + 1]) / 2;
        float across = (pixels[i - SIDE] + pixels[i + SIDE]) / 2;
        filled[i] = Float.isNaN(along) || across > along ? across : along;
      }
    }
    return filled;
  }

  private static float[] smoothed(float[] pixels, int stride) {
    float[] result = new float[PLANE];
    for (int i = stride; i < PLANE - stride; i++) {
      result[i] = 0.25f * (pixels[i - stride] + pixels[i + stride]) + 0.5f * pixels[i];
    }
    return result;
  }

  /** Of equal neighbours, the first is the summit. */
  private static boolean isSummit(float[] smooth, int i) {
    for (int step : AROUND) {
      if (smooth[i + step] > smooth[i] || (step < 0 && smooth[i + step] == smooth[i])) {
        return false;
      }
    }
    return true;
  }

  /** The offset of the top of the parabola through three pixels. */
  private static double vertex(float[] smooth, int i, int stride) {
    double curvature = 2 * smooth[i] - smooth[i - stride] - smooth[i + stride];
    return curvature > 0 ? (smooth[i + stride] - smooth[i - stride]) / (2 * curvature) : 0;
  }
}
