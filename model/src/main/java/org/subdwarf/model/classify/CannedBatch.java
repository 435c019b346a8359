package org.subdwarf.model.classify;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.subdwarf.model.network.EngineException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Camera;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Photometry;
import org.subdwarf.model.stamp.Stamp;

/**
 * Made-up stars, from very blue to red, on which a GPU must agree with the CPU before it is used.
 */
public final class CannedBatch {
  private static final int STARS = 8;
  private static final double TOLERANCE = 1e-3;

  private CannedBatch() {}

  public static List<Stamp> stamps() {
    Random random = new Random(1);
    List<Stamp> stamps = new ArrayList<>();
    for (int star = 0; star < STARS; star++) {
      float[] pixels = new float[Stamp.LENGTH];
      for (int i = 0; i < pixels.length; i++) {
        double peak = 10 * Math.pow(0.68 + 0.12 * star, i / Stamp.PLANE);
        double radius = Math.hypot(i % Stamp.SIDE - 23.5, i / Stamp.SIDE % Stamp.SIDE - 23.5);
        pixels[i] =
            (float)
                (peak * Math.pow(1 + radius * radius / 9, -3)
                    + Camera.skyNoise(Band.values()[i / Stamp.PLANE]) * random.nextGaussian());
      }
      stamps.add(new Stamp(pixels));
    }
    return stamps;
  }

  /** Throws {@link EngineException} unless the numbers agree. */
  public static void compare(float[] onGpu, float[] onCpu) {
    for (int i = 0; i < onCpu.length; i++) {
      if (!(Math.abs(onGpu[i] - onCpu[i]) <= TOLERANCE)) {
        throw new EngineException(
            "on a test batch the GPU gave " + onGpu[i] + " where the CPU gave " + onCpu[i]);
      }
    }
  }

  /** Compares every pass of both stages. */
  static void compare(Stages gpu, Stages cpu) {
    List<Stamp> stamps = stamps();
    List<Photometry> photometry = stamps.stream().map(s -> Inspection.of(s).photometry()).toList();
    List<Score> onGpu = gpu.score(stamps, photometry);
    List<Score> onCpu = cpu.score(stamps, photometry);
    for (int star = 0; star < STARS; star++) {
      compare(onGpu.get(star).stage1(), onCpu.get(star).stage1());
      StageScore second = onGpu.get(star).stage2();
      StageScore expected = onCpu.get(star).stage2();
      if (second != null && expected != null) {
        compare(second, expected);
      }
    }
  }

  private static void compare(StageScore onGpu, StageScore onCpu) {
    for (int pass = 0; pass < Head.PASSES; pass++) {
      compare(onGpu.passes()[pass], onCpu.passes()[pass]);
    }
  }
}
