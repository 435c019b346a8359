package org.subdwarf.model.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.Backbone;
import org.subdwarf.model.classify.Model;
import org.subdwarf.model.classify.Preprocessing;
import org.subdwarf.model.classify.TrainingPositions;
import org.subdwarf.model.file.Safetensors;
import org.subdwarf.model.network.Architecture;
import org.subdwarf.model.network.BayesianHead;
import org.subdwarf.model.network.Tensor;
import org.subdwarf.model.stamp.TrainingRange;

/**
 * The weights that a training starts from.
 *
 * @param description for the model card; it tells these weights from any others
 * @param recipe what suits them, where the user says nothing else
 * @param manifest null unless they come from a model file
 */
public record Origin(
    String description,
    Recipe recipe,
    Map<String, Tensor> stage1,
    Map<String, Tensor> stage2,
    Model.@Nullable Manifest manifest) {
  public static Origin random(Preset preset) {
    return new Origin("random weights", preset.recipe(), Map.of(), Map.of(), null);
  }

  /** A model to fine-tune. */
  public static Origin of(Model.Loaded loaded) {
    Model model = loaded.model();
    Model.Manifest manifest = model.manifest();
    Recipe usual = (manifest.preprocessing().magnitudes() ? Preset.COMPACT : Preset.PAPER).recipe();
    return new Origin(
        "the model " + manifest.name() + " (" + loaded.hash() + ")",
        new Recipe(
            usual.preset(),
            backbones(model.stage1(), model.stage2()),
            manifest.preprocessing(),
            usual.seed(),
            usual.epochs(),
            usual.views(),
            usual.headEpochs()),
        model.stage1(),
        model.stage2(),
        manifest);
  }

  /**
   * Two PyTorch state dicts. By default they are kept as they are, and only missing heads learn.
   */
  public static Origin ofPyTorch(Path stage1, Path stage2, Preprocessing.Stretch stretch)
      throws IOException {
    Safetensors first = Safetensors.read(Safetensors.map(stage1), stage1.toString());
    Safetensors second = Safetensors.read(Safetensors.map(stage2), stage2.toString());
    Recipe paper = Preset.PAPER.recipe();
    return new Origin(
        "PyTorch weights (checksums " + first.checksum() + " and " + second.checksum() + ")",
        new Recipe(
            Preset.PAPER,
            backbones(first.tensors(), second.tensors()),
            new Preprocessing(Preprocessing.ALL_BANDS, stretch, false),
            paper.seed(),
            0,
            paper.views(),
            hasHead(first.tensors()) && hasHead(second.tensors()) ? 0 : paper.headEpochs()),
        first.tensors(),
        second.tensors(),
        null);
  }

  boolean hasHeads() {
    return hasHead(stage1) && hasHead(stage2);
  }

  TrainingPositions positions() {
    return manifest == null ? TrainingPositions.NONE : manifest.positions();
  }

  private static boolean hasHead(Map<String, Tensor> weights) {
    return !part(weights, true).isEmpty();
  }

  /** The weights of a stage's Bayesian head, or else of its backbone. */
  Map<String, Tensor> weights(Task task, boolean head) {
    return part(task == Task.STAGE2 ? stage2 : stage1, head);
  }

  /** Adds the colours and brightness that these weights have already learnt from. */
  TrainingRange widen(TrainingRange added) {
    if (manifest == null) {
      return added;
    }
    TrainingRange range = manifest.range();
    return new TrainingRange(
        Math.min(range.brightestG(), added.brightestG()),
        Math.max(range.faintestG(), added.faintestG()),
        Stream.of(range.landmarks(), added.landmarks())
            .flatMap(Stream::of)
            .toArray(double[][]::new));
  }

  /** Refuses a recipe that does not fit these weights, or that would leave some untrained. */
  void check(Recipe chosen) {
    if (!stage1.isEmpty()
        && !(chosen.backbones().equals(recipe.backbones())
            && (manifest == null || chosen.preprocessing().equals(recipe.preprocessing())))) {
      throw new InputException(
          "Training from %s keeps its size (%s) and its bands (%s). Leave out the options that change them."
              .formatted(
                  description, recipe.backbones().getFirst(), recipe.preprocessing().bands()));
    }
    if (chosen.epochs() == 0 && stage1.isEmpty()) {
      throw new InputException("--epochs 0 needs a trained backbone: name a model with --from.");
    }
    if (chosen.headEpochs() == 0 && !(chosen.epochs() == 0 && hasHeads())) {
      throw new InputException(
          "--head-epochs is 0, but the heads must learn unless they and their backbones are imported as they are.");
    }
  }

  private static Map<String, Tensor> part(Map<String, Tensor> weights, boolean head) {
    Map<String, Tensor> part = new TreeMap<>(weights);
    part.keySet().removeIf(name -> name.startsWith(BayesianHead.PREFIX) != head);
    return part;
  }

  private static List<Architecture> backbones(
      Map<String, Tensor> first, Map<String, Tensor> second) {
    return Backbone.isAmong(second)
        ? List.of(Architecture.of(first), Architecture.of(second))
        : List.of(Architecture.of(first));
  }
}
