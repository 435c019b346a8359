package org.subdwarf.model.classify;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.network.BayesianHead;
import org.subdwarf.model.network.Gpu;
import org.subdwarf.model.network.Tensor;
import org.subdwarf.model.stamp.Photometry;
import org.subdwarf.model.stamp.Stamp;

/** A model's two stages, loaded on one device. Safe for many threads. */
final class Stages implements AutoCloseable {
  /** Below this chance of being hot, stage 2 is skipped. */
  private static final double NEGLIGIBLE = 1e-3;

  private final Model.Manifest manifest;
  private final Backbone backbone1;
  private final Backbone backbone2;
  private final Head head1;
  private final Head head2;

  Stages(Model model, @Nullable Gpu gpu) {
    manifest = model.manifest();
    backbone1 = new Backbone(model.stage1(), gpu);
    backbone2 = Backbone.isAmong(model.stage2()) ? new Backbone(model.stage2(), gpu) : backbone1;
    head1 = head(model.stage1(), backbone1, 2, gpu != null);
    head2 = head(model.stage2(), backbone2, 3, gpu != null);
  }

  int batch() {
    return backbone1.batch();
  }

  List<Score> score(List<Stamp> stamps, List<Photometry> photometry) {
    Preprocessing preprocessing = manifest.preprocessing();
    List<float[]> pixels = stamps.stream().map(preprocessing::pixels).toList();
    List<float[]> features = backbone1.features(pixels);
    List<StageScore> first = head1.score(preprocessing.headInputs(features, photometry));

    int[] hot = IntStream.range(0, stamps.size()).filter(i -> mayBeHot(first.get(i))).toArray();
    List<float[]> hotFeatures =
        backbone2 == backbone1 ? pick(features, hot) : backbone2.features(pick(pixels, hot));
    Iterator<StageScore> second =
        head2.score(preprocessing.headInputs(hotFeatures, pick(photometry, hot))).iterator();

    List<Score> scores = new ArrayList<>();
    for (StageScore stage1 : first) {
      StageScore stage2 = mayBeHot(stage1) ? second.next() : null;
      scores.add(
          new Score(stage1, stage2, stage2 != null && manifest.rule().isMetBy(stage1, stage2)));
    }
    return scores;
  }

  @Override
  public void close() {
    backbone1.close();
    backbone2.close();
    head1.close();
    head2.close();
  }

  private Head head(Map<String, Tensor> weights, Backbone backbone, int classes, boolean cuda) {
    int inputs = backbone.featureCount() + manifest.preprocessing().measurements();
    return new Head(
        weights,
        new BayesianHead(inputs, classes, manifest.preprocessing().magnitudes()),
        manifest.seed(),
        cuda,
        backbone.batch());
  }

  private static boolean mayBeHot(StageScore stage1) {
    return stage1.probabilities()[0] >= NEGLIGIBLE;
  }

  private static <T> List<T> pick(List<T> list, int[] indices) {
    return IntStream.of(indices).mapToObj(list::get).toList();
  }
}
