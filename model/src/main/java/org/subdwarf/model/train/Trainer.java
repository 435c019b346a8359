package org.subdwarf.model.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.LearningCurve;
import org.subdwarf.model.classify.Model;
import org.subdwarf.model.classify.Rule;
import org.subdwarf.model.classify.Scaling;
import org.subdwarf.model.classify.TrainingPositions;
import org.subdwarf.model.file.Safetensors;
import org.subdwarf.model.network.Architecture;
import org.subdwarf.model.network.Gpu;
import org.subdwarf.model.network.Tensor;
import org.subdwarf.model.sample.Examples;
import org.subdwarf.model.sample.Sample;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.model.stamp.TrainingRange;

/**
 * The paper's recipe (section 3.5): train a backbone, freeze it, train Bayesian heads on its
 * features, and fix the limits for high confidence. The test split is never read.
 */
public final class Trainer {
  /**
   * Where a training runs. On a CPU, none of it changes the model.
   *
   * @param threads the number of copies of a backbone that work side by side
   */
  public record Workplace(
      Path checkpoints, @Nullable Gpu gpu, int threads, Consumer<String> progress) {}

  private final Recipe recipe;
  private final Origin origin;
  private final Workplace place;
  private final List<LearningCurve> curves = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final List<Checkpoint> checkpoints = new ArrayList<>();

  /** Throws {@link InputException} if the recipe does not suit the origin or the memory. */
  public Trainer(Recipe recipe, Origin origin, Workplace place) {
    origin.check(recipe);
    recipe.requireHeap(place.gpu() == null ? place.threads() : 1);
    this.recipe = recipe;
    this.origin = origin;
    this.place = place;
  }

  public Model train(Sample sample, String name) throws IOException {
    Roster training = survey("training", sample.train());
    Roster validation = survey("validation", sample.validation());
    RequiredClasses.check(origin, training, validation);
    curves.clear();
    notes.clear();
    Map<String, Tensor> stage1 = new HashMap<>();
    Map<String, Tensor> stage2 = new HashMap<>();
    boolean shared = recipe.backbones().size() == 1;
    Features features = backbone(shared ? Task.BOTH : Task.STAGE1, training, validation, stage1);
    stage1.putAll(head(Task.STAGE1, training, features));
    if (!shared) {
      features =
          backbone(
              Task.STAGE2, training.forTask(Task.STAGE2), validation.forTask(Task.STAGE2), stage2);
    }
    stage2.putAll(head(Task.STAGE2, training, features));

    TrainingRange range =
        origin.widen(
            TrainingRange.fit(
                training.stars().stream()
                    .map(Roster.Star::inspection)
                    .filter(inspection -> inspection.status() == Status.OK)
                    .map(Inspection::photometry)
                    .toList()));
    TrainingPositions positions =
        recipe.headEpochs() == 0
            ? origin.positions()
            : origin
                .positions()
                .with(
                    training.stars().stream()
                        .map(s -> new double[] {s.raDeg(), s.decDeg()})
                        .toList());
    Function<Rule, Model> withRule =
        rule ->
            new Model(
                new Model.Manifest(
                    name,
                    Card.write(
                        name,
                        recipe,
                        origin,
                        sample.description(),
                        training,
                        validation,
                        curves,
                        notes),
                    recipe.preprocessing(),
                    recipe.seed(),
                    rule,
                    range,
                    positions,
                    List.copyOf(curves)),
                stage1,
                stage2);
    return withRule.apply(
        ConfidenceLimits.fit(withRule.apply(Rule.UNSET), validation, origin, place, this::note));
  }

  /** Deletes this training's checkpoints, and their folder if nothing else is in it. */
  public void deleteCheckpoints() throws IOException {
    for (Checkpoint checkpoint : checkpoints) {
      Files.deleteIfExists(checkpoint.file());
    }
    place.checkpoints().toFile().delete();
  }

  private Roster survey(String split, Examples examples) {
    place.progress().accept("Inspecting " + examples.size() + " " + split + " stars");
    Roster roster = Roster.of(examples);
    place.progress().accept("Usable: " + Card.counts(roster));
    return roster;
  }

  /**
   * Shown little but one side of its question, a trained network would learn to give that answer
   * always.
   */
  private boolean keeps(Task task, Roster training) {
    return origin.hasHeads() && !training.contrasts(task);
  }

  /** Tells the user now, and the card's readers later. */
  private void note(String note) {
    notes.add(note);
    place.progress().accept(note);
  }

  /** Trains a backbone into the stage's weights, and returns its frozen features. */
  private Features backbone(
      Task task, Roster training, Roster validation, Map<String, Tensor> stage) throws IOException {
    Architecture size = recipe.backbones().get(task == Task.STAGE2 ? 1 : 0);
    Map<String, Tensor> start = origin.weights(task, false);
    Pace pace = pace(recipe.preset().backbonePace(task), start, training);
    int epochs = keeps(task, training) ? 0 : recipe.epochs();
    if (epochs != recipe.epochs()) {
      note(
          "The %s backbone is kept as it was: to tune it takes %s."
              .formatted(task.title(), Roster.contrast(task)));
    }
    var lesson =
        new BackboneLesson(task, size, recipe.preprocessing(), training, validation, place.gpu());
    Checkpoint checkpoint =
        checkpoint(
            lesson.name(),
            training.fingerprint(),
            validation.fingerprint(),
            origin.description(),
            size,
            recipe.preprocessing(),
            pace,
            recipe.seed(),
            epochs);
    stage.putAll(learn(lesson, pace, epochs, start, checkpoint));

    Checkpoint frozen = checkpoint(task.title() + " features", checkpoint, recipe.views());
    if (recipe.headEpochs() == 0) {
      return new Features(frozen, List.of(), List.of());
    }
    Optional<Safetensors> saved = frozen.read();
    Safetensors tables =
        saved.isPresent()
            ? saved.get()
            : Features.extract(task, stage, training, validation, recipe, place);
    if (saved.isEmpty()) {
      frozen.write(tables);
    }
    return Features.of(frozen, tables);
  }

  private Map<String, Tensor> head(Task task, Roster training, Features features)
      throws IOException {
    Map<String, Tensor> start = origin.weights(task, true);
    if (recipe.headEpochs() == 0) {
      return start;
    }
    if (keeps(task, training)) {
      note(
          "The %s head is kept as it was: to tune it takes %s."
              .formatted(task.title(), Roster.contrast(task)));
      return start;
    }
    List<FeatureRow> rows =
        features.training().stream().filter(r -> task.covers(r.label())).toList();
    int measurements = recipe.preprocessing().measurements();
    Scaling scaling =
        start.isEmpty()
            ? HeadLesson.fitScaling(rows, measurements)
            : Scaling.of(start, rows.getFirst().input().length);
    var lesson =
        new HeadLesson(
            task,
            scaling,
            measurements,
            new Divergence(start),
            rows,
            features.validation().stream().filter(row -> task.covers(row.label())).toList(),
            recipe.seed());
    Pace pace = pace(recipe.preset().headPace(), start, training.forTask(task));
    Checkpoint checkpoint = checkpoint(lesson.name(), features.source(), pace, recipe.headEpochs());
    Map<String, Tensor> weights =
        new HashMap<>(learn(lesson, pace, recipe.headEpochs(), start, checkpoint));
    weights.putAll(scaling.tensors());
    return weights;
  }

  private static Pace pace(Pace usual, Map<String, Tensor> start, Roster training) {
    return start.isEmpty() ? usual : usual.gentler(training.stars().size());
  }

  private Map<String, Tensor> learn(
      Lesson<?> lesson, Pace pace, int epochs, Map<String, Tensor> start, Checkpoint checkpoint)
      throws IOException {
    if (epochs == 0) {
      return start;
    }
    Descent.Result result =
        new Descent<>(lesson, pace, epochs, recipe.seed(), checkpoint, place.progress())
            .run(
                start,
                recipe.preset().initialiser(lesson.task()),
                place.gpu() == null ? place.threads() : 1);
    curves.add(result.curve());
    return result.weights();
  }

  private Checkpoint checkpoint(String phase, Object... inputs) {
    Checkpoint checkpoint = Checkpoint.of(place.checkpoints(), phase, inputs);
    checkpoints.add(checkpoint);
    return checkpoint;
  }
}
