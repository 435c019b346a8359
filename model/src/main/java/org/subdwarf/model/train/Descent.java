package org.subdwarf.model.train;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.LearningCurve;
import org.subdwarf.model.file.Safetensors;
import org.subdwarf.model.network.SameDiffNetwork;
import org.subdwarf.model.network.Tensor;
import tools.jackson.databind.json.JsonMapper;

/** Takes one network through a lesson, from its checkpoint if it has one. */
final class Descent<E> {
  /** The weights and how they were reached. */
  record Result(Map<String, Tensor> weights, LearningCurve curve) {}

  /** What a checkpoint holds beside tensors. */
  record Place(long step, double epochLoss, List<LearningCurve.Epoch> epochs) {}

  private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(30);

  /** A large network is saved less often, so that saving takes a twentieth of the time at most. */
  private static final int WORK_PER_SAVE = 20;

  private final Lesson<E> lesson;
  private final Pace pace;
  private final long seed;
  private final Checkpoint checkpoint;
  private final Consumer<String> lines;
  private final int stepsPerEpoch;
  private final long steps;

  private Map<String, Tensor> weights = new HashMap<>();
  private Adam adam = new Adam(new HashMap<>(), new HashMap<>());
  private final List<LearningCurve.Epoch> curve = new ArrayList<>();
  private long step;
  private double epochLoss;
  private long nextSave = System.nanoTime() + CHECKPOINT_INTERVAL.toNanos();

  Descent(
      Lesson<E> lesson,
      Pace pace,
      int epochs,
      long seed,
      Checkpoint checkpoint,
      Consumer<String> lines) {
    this.lesson = lesson;
    this.pace = pace;
    this.seed = seed;
    this.checkpoint = checkpoint;
    this.lines = lines;
    stepsPerEpoch = (int) Math.ceil(lesson.epochLength() / pace.batch());
    steps = (long) stepsPerEpoch * epochs;
  }

  /** Starts from copies of the given weights, and draws those that are missing. */
  Result run(Map<String, Tensor> start, Initialiser initialiser, int threads) throws IOException {
    checkpoint
        .read()
        .ifPresentOrElse(
            this::restore, () -> start.forEach((name, tensor) -> weights.put(name, tensor.copy())));
    if (step < steps) {
      int shard = lesson.shard(pace.batch());
      try (Replicas replicas =
          new Replicas(
              initialiser.filling(weights, seed, lesson.task()),
              lesson.logits(shard),
              pace.batch() / shard,
              threads)) {
        weights = replicas.weights();
        Progress progress =
            new Progress(lines, lesson.name(), step * pace.batch(), steps * pace.batch());
        while (step < steps) {
          finishEpoch(replicas, shard, progress);
        }
      }
    }
    return new Result(weights, new LearningCurve(lesson.name(), curve));
  }

  private void finishEpoch(Replicas replicas, int shard, Progress progress) throws IOException {
    int epoch = (int) (step / stepsPerEpoch);
    List<E> order = new ArrayList<>(lesson.examples(epoch));
    Collections.shuffle(order, Seeds.random(seed, lesson.name(), epoch));
    while (step < (epoch + 1L) * stepsPerEpoch) {
      if (System.nanoTime() > nextSave) {
        save();
      }
      int done = (int) (step % stepsPerEpoch);
      SameDiffNetwork.Gradient gradient =
          replicas.gradient(part -> {
            int from = done * pace.batch() + part * shard;
            // The last batch is filled up from the start of the epoch.
            List<E> examples =
                IntStream.range(from, from + shard)
                    .mapToObj(i -> order.get(i % order.size()))
                    .toList();
            return lesson.inputs(examples, epoch, Seeds.random(seed, lesson.name(), step, part));
          });
      descend(gradient);
      progress.reach(
          step * pace.batch(),
          String.format(
              Locale.ROOT, "step %d of %d, loss %.3f", step, steps, epochLoss / (done + 1)));
    }
    LearningCurve.Epoch result = validate(epoch + 1);
    curve.add(result);
    epochLoss = 0;
    save();
    lines.accept(
        String.format(
            Locale.ROOT,
            "%s: epoch %d of %d, loss %.3f, validation loss %.3f and accuracy %.3f",
            lesson.name(),
            result.number(),
            steps / stepsPerEpoch,
            result.trainingLoss(),
            result.validationLoss(),
            result.validationAccuracy()));
  }

  private void descend(SameDiffNetwork.Gradient gradient) {
    if (!Double.isFinite(gradient.loss())) {
      throw new InputException(
          "The loss of the %s is %s at step %d. Check that the stamps are in nanomaggies, or try another --seed."
              .formatted(lesson.name(), gradient.loss(), step + 1));
    }
    lesson.penalise(weights, gradient.byWeight());
    double rate = pace.rate((step + 0.5) / steps);
    step++;
    epochLoss += gradient.loss();
    adam.step(weights, gradient.byWeight(), rate, step);
  }

  private LearningCurve.Epoch validate(int number) {
    List<Lesson.Answer> answers = lesson.validate(weights);
    double loss = 0;
    double right = 0;
    for (Lesson.Answer answer : answers) {
      double[] p = answer.score().probabilities();
      double ofLabel = p[lesson.task().target(answer.label())];
      loss -= Math.log(Math.max(ofLabel, Float.MIN_NORMAL));
      right += Arrays.stream(p).allMatch(other -> other <= ofLabel) ? 1 : 0;
    }
    return new LearningCurve.Epoch(
        number, epochLoss / stepsPerEpoch, loss / answers.size(), right / answers.size());
  }

  private void save() throws IOException {
    long began = System.nanoTime();
    String place = JsonMapper.shared().writeValueAsString(new Place(step, epochLoss, curve));
    Safetensors state = new Safetensors(Map.of(), Map.of("place", place)).with("weights.", weights);
    checkpoint.write(
        step == steps ? state : state.with("first.", adam.first()).with("second.", adam.second()));
    long now = System.nanoTime();
    nextSave = now + Math.max(CHECKPOINT_INTERVAL.toNanos(), WORK_PER_SAVE * (now - began));
  }

  private void restore(Safetensors state) {
    Place place = JsonMapper.shared().readValue(state.metadata().get("place"), Place.class);
    step = place.step();
    epochLoss = place.epochLoss();
    curve.addAll(place.epochs());
    weights = state.under("weights.");
    adam = new Adam(state.under("first."), state.under("second."));
    lines.accept("%s: resuming after step %d of %d".formatted(lesson.name(), step, steps));
  }
}
