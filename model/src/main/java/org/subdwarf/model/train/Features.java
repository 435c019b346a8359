package org.subdwarf.model.train;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.subdwarf.model.classify.Backbone;
import org.subdwarf.model.classify.Preprocessing;
import org.subdwarf.model.file.Safetensors;
import org.subdwarf.model.network.Tensor;

/** What a frozen backbone makes of the training and validation stars, and where that is kept. */
record Features(Checkpoint source, List<FeatureRow> training, List<FeatureRow> validation) {
  /** Reads the tables that {@link #extract} made. */
  static Features of(Checkpoint source, Safetensors tables) {
    return new Features(source, rows(tables, "training."), rows(tables, "validation."));
  }

  static Safetensors extract(
      Task task,
      Map<String, Tensor> weights,
      Roster training,
      Roster validation,
      Recipe recipe,
      Trainer.Workplace place) {
    Map<String, Tensor> tables = new TreeMap<>();
    Preprocessing input = recipe.preprocessing();
    long total = Math.round(recipe.views() * training.roundLength());
    Progress progress = new Progress(place.progress(), task.title() + " features", 0, total);
    try (Backbone backbone = new Backbone(weights, place.gpu())) {
      int width = backbone.featureCount() + input.measurements();
      long done = 0;
      for (int view = 0; view < recipe.views(); view++) {
        List<Roster.Star> stars = training.round(view);
        tables.put(
            "training." + view,
            FeatureRow.pack(FeatureRow.extract(training, stars, view, backbone, input), width));
        done += stars.size();
        progress.reach(done, "view " + (view + 1) + " of " + recipe.views());
      }
      tables.put(
          "validation.0",
          FeatureRow.pack(
              FeatureRow.extract(validation, validation.stars(), 0, backbone, input), width));
    }
    return new Safetensors(tables, Map.of());
  }

  private static List<FeatureRow> rows(Safetensors tables, String prefix) {
    return tables.under(prefix).values().stream()
        .flatMap(t -> FeatureRow.unpack(t).stream())
        .toList();
  }
}
