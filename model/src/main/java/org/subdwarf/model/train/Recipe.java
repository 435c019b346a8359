package org.subdwarf.model.train;

import java.util.List;
import java.util.LongSummaryStatistics;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.Preprocessing;
import org.subdwarf.model.network.Architecture;

/**
 * With a sample and an {@link Origin}, all that decides a trained model.
 *
 * @param backbones one that both stages share, or one for each
 * @param epochs of each backbone; each brings a fresh view of every star
 * @param views of each star whose frozen features train the heads
 * @param headEpochs passes of each head over those features
 */
public record Recipe(
    Preset preset,
    List<Architecture> backbones,
    Preprocessing preprocessing,
    long seed,
    int epochs,
    int views,
    int headEpochs) {
  private static final int MAX_EPOCHS = 100_000;
  private static final int MAX_VIEWS = 1000;
  private static final double GIB = 1 << 30;
  private static final double COLLECTOR_ROOM = 1.35;

  public Recipe {
    check("--epochs", epochs, 0, MAX_EPOCHS);
    check("--head-epochs", headEpochs, 0, MAX_EPOCHS);
    check("--views", views, 1, MAX_VIEWS);
  }

  /** Refuses now what would otherwise fail days later, when the largest backbone's turn comes. */
  void requireHeap(int threads) {
    LongSummaryStatistics bytes =
        backbones.stream().mapToLong(Architecture::weightBytes).summaryStatistics();
    // Adam's two moments, the summed gradient, a copy for validation, and each thread's gradient.
    int copies =
        epochs == 0
            ? 1
            : 4
                + Math.min(
                    threads, preset.backbonePace(Task.BOTH).batch() / BackboneLesson.CPU_SHARD);
    double needed = COLLECTOR_ROOM * (bytes.getSum() + (double) copies * bytes.getMax());
    long heap = Runtime.getRuntime().maxMemory();
    if (needed > heap) {
      long gib = (long) Math.ceil(1.15 * needed / GIB); // Java reports less than -Xmx gives.
      throw new InputException(
          "This training needs a Java heap of %d GiB with --threads %d, but has %d. Set JAVA_OPTS=-Xmx%dg, or use fewer threads."
              .formatted(gib, threads, Math.round(heap / GIB), gib));
    }
  }

  private static void check(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new InputException(
          option + " is " + value + ", but must be from " + least + " to " + most + ".");
    }
  }
}
