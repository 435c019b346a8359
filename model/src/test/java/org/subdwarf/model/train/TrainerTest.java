package org.subdwarf.model.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.Assessment;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Device;
import org.subdwarf.model.classify.LearningCurve;
import org.subdwarf.model.classify.MadeUpStars;
import org.subdwarf.model.classify.Model;
import org.subdwarf.model.classify.Preprocessing;
import org.subdwarf.model.classify.Preprocessing.Stretch;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.file.Safetensors;
import org.subdwarf.model.network.Architecture;
import org.subdwarf.model.network.Tensor;
import org.subdwarf.model.sample.Examples;
import org.subdwarf.model.sample.Sample;

class TrainerTest {
  private static final Architecture TINY =
      new Architecture(4, List.of(1, 1, 1, 1), List.of(1, 1, 1, 1));
  private static final Sample SAMPLE = MadeUpStars.sample(90);
  private static final MadeUpStars UNSEEN = new MadeUpStars(30, 6000);
  private static final Recipe RECIPE =
      new Recipe(
          Preset.COMPACT,
          List.of(TINY),
          new Preprocessing("ugri", Stretch.ASINH, true),
          7,
          2,
          3,
          10);
  private static final Origin RANDOM = Origin.random(Preset.COMPACT);

  @TempDir static Path folder;
  private static Model model;

  @BeforeAll
  static void train() throws IOException {
    model = train(RECIPE, RANDOM, "first", 2, line -> {});
  }

  @Test
  void theModelTellsUnseenStarsApartAndKnowsItsOwn() {
    assertKnowsUnseenStars(model);
    try (Classifier classifier = open(model)) {
      assertThat(classifier.inTraining(0.05, 10)).isTrue();
      assertThat(classifier.inTraining(30, 10)).as("a validation star").isFalse();
      assertThat(classifier.info().card()).contains("Made up.", "30 hot_subdwarf", "Bands ugri.");
      assertThat(classifier.info().stage2Limits().epistemicSoftmax()).isPositive();
      assertThat(classifier.info().curves())
          .extracting(LearningCurve::name)
          .containsExactly("shared backbone", "stage 1 head", "stage 2 head");
    }
  }

  @Test
  void stoppingAndResumingOnOneThreadGivesTheSameFile() throws IOException {
    for (String stopAt : List.of("shared backbone: epoch 1 ", "stage 2 head: epoch 4 ")) {
      Consumer<String> stop =
          line -> {
            if (line.startsWith(stopAt)) {
              throw new CancellationException();
            }
          };
      assertThatThrownBy(() -> train(RECIPE, RANDOM, "stopped", 1, stop))
          .isInstanceOf(CancellationException.class);
    }
    List<String> lines = new ArrayList<>();
    assertThat(bytes(train(RECIPE, RANDOM, "stopped", 1, lines::add))).isEqualTo(bytes(model));
    assertThat(lines).contains("stage 2 head: resuming after step 4 of 10");
  }

  @Test
  void otherOptionsDoNotTakeUpTheCheckpoints() throws IOException {
    List<String> lines = new ArrayList<>();
    Recipe reseeded = new Recipe(Preset.COMPACT, List.of(TINY), RECIPE.preprocessing(), 8, 2, 1, 1);
    Model other = train(reseeded, RANDOM, "first", 1, lines::add);
    assertThat(lines).noneMatch(line -> line.contains("resuming"));
    assertThat(other.stage1().get("head.weight").values())
        .isNotEqualTo(model.stage1().get("head.weight").values());
  }

  @Test
  void fineTuningOnAFewStarsKeepsWhatTheModelKnew() throws IOException {
    Model.Loaded loaded = Model.read(null);
    Origin origin = Origin.of(loaded);
    Recipe usual = origin.recipe();
    Model tuned =
        train(
            new Recipe(usual.preset(), usual.backbones(), usual.preprocessing(), 1, 1, 1, 3),
            origin,
            "tuned",
            1,
            line -> {});
    assertKnowsUnseenStars(tuned);
    assertThat(tuned.manifest().card()).contains(loaded.hash());
    assertThat(tuned.manifest().positions().hashes())
        .hasSize(loaded.model().manifest().positions().hashes().length + SAMPLE.train().size());
    assertThat(tuned.manifest().range().faintestG())
        .isEqualTo(loaded.model().manifest().range().faintestG());
    for (String name : List.of("norm.weight", "bayes.fc1.W_mu")) {
      assertThat(tuned.stage1().get(name).values())
          .isNotEqualTo(loaded.model().stage1().get(name).values());
    }
    assertThatThrownBy(() -> train(RECIPE, origin, "tuned", 1, line -> {}))
        .hasMessageContaining("keeps its size");
  }

  @Test
  void fineTuningKeepsWhatTheSampleCannotTeach() throws IOException {
    Model.Loaded loaded = Model.read(null);
    Origin origin = Origin.of(loaded);
    Trainer trainer =
        new Trainer(
            origin.recipe(),
            origin,
            new Trainer.Workplace(folder.resolve("few"), null, 1, line -> {}));
    Examples subdwarf = new MadeUpStars(1, 3000);
    Examples subdwarfAndWhiteDwarf = new MadeUpStars(2, 0);

    Model tuned =
        trainer.train(new Sample(subdwarfAndWhiteDwarf, subdwarf, subdwarf, "Two."), "few");

    assertKnowsUnseenStars(tuned);
    loaded
        .model()
        .stage1()
        .forEach((name, tensor) ->
            assertThat(tuned.stage1().get(name).values()).isEqualTo(tensor.values()));
    assertThat(tuned.stage2().get("bayes.fc1.W_mu").values())
        .isNotEqualTo(loaded.model().stage2().get("bayes.fc1.W_mu").values());
    assertThat(tuned.manifest().rule()).isEqualTo(loaded.model().manifest().rule());
    assertThat(tuned.manifest().card()).contains("stage 1 head is kept", "Rendered stamps");
    assertThatThrownBy(() -> trainer.train(new Sample(subdwarf, subdwarf, subdwarf, ""), "one"))
        .hasMessageContaining("a white dwarf for every 3 subdwarfs");
  }

  @Test
  void aFewNegativesOrGalaxiesAloneTeachNoStage() {
    Roster all = Roster.of(SAMPLE.train());
    Function<IntPredicate, Roster> keeping =
        negatives ->
            new Roster(
                SAMPLE.train(),
                all.stars().stream()
                    .filter(s -> s.label() == StarClass.HOT_SUBDWARF || negatives.test(s.index()))
                    .toList(),
                0);
    assertThat(all.contrasts(Task.BOTH)).isTrue();
    assertThat(keeping.apply(index -> index < 30).contrasts(Task.STAGE2)).isTrue();
    assertThat(keeping.apply(index -> index < 27).contrasts(Task.STAGE2)).isFalse();
    assertThat(keeping.apply(index -> index < 27).contrasts(Task.STAGE1)).isFalse();
    List<Roster.Star> galaxies =
        all.stars().stream()
            .map(s ->
                new Roster.Star(
                    s.index(),
                    s.label(),
                    s.label().hot() ? "" : "galaxy",
                    1,
                    0,
                    0,
                    s.inspection(),
                    0))
            .toList();
    assertThat(new Roster(SAMPLE.train(), galaxies, 0).contrasts(Task.STAGE1)).isFalse();
  }

  @Test
  void thePapersTwoNetworksTrainAndTheirStateDictsImportUnchanged() throws IOException {
    Recipe paper =
        new Recipe(
            Preset.PAPER, List.of(TINY, TINY), Preset.PAPER.recipe().preprocessing(), 1, 1, 1, 1);
    Model trained = train(paper, Origin.random(Preset.PAPER), "paper", 1, line -> {});
    assertThat(trained.stage1().get("head.weight").shape()).containsExactly(2, TINY.features());
    assertThat(trained.stage2().get("bayes.fc1.W_mu").shape())
        .containsExactly(256, TINY.features());

    Path first = save(trained.stage1(), "first.safetensors");
    Path second = save(trained.stage2(), "second.safetensors");
    Origin origin = Origin.ofPyTorch(first, second, Stretch.ASINH);
    Model imported = train(origin.recipe(), origin, "imported", 1, line -> {});
    assertThat(assess(imported))
        .map(a -> a.score().pSubdwarf())
        .isEqualTo(assess(trained).stream().map(a -> a.score().pSubdwarf()).toList());
    assertThat(imported.manifest().positions().hashes()).isEmpty();
  }

  @Test
  void unusableSamplesAndRecipesAreRefusedWithTheirCause() {
    Trainer trainer =
        new Trainer(RECIPE, RANDOM, new Trainer.Workplace(folder, null, 1, line -> {}));
    assertThatThrownBy(() -> trainer.train(MadeUpStars.sample(2), "x"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("training split", "0 other");
    assertThatThrownBy(() -> train(Preset.PAPER.recipe(), RANDOM, "x", 16, line -> {}))
        .hasMessageContainingAll("Java heap", "JAVA_OPTS=-Xmx");
    Recipe untrained =
        new Recipe(Preset.COMPACT, List.of(TINY), RECIPE.preprocessing(), 1, 0, 1, 1);
    assertThatThrownBy(() -> train(untrained, RANDOM, "x", 1, line -> {}))
        .hasMessageContaining("--from");
    assertThatThrownBy(() -> new Architecture(10, List.of(1, 1, 1, 1), List.of(3, 3, 3, 3)))
        .hasMessageContaining("divide");
  }

  @Test
  void starsComeAsOftenAsTheirWeightsSay() {
    Roster all = Roster.of(SAMPLE.train());
    List<Roster.Star> stars =
        all.stars().stream()
            .map(s ->
                new Roster.Star(
                    s.index(),
                    s.label(),
                    "",
                    s.index() % 3 == 0 ? 2 : 0.5,
                    0,
                    0,
                    s.inspection(),
                    0))
            .toList();
    Roster weighted = new Roster(SAMPLE.train(), stars, 0);
    List<Roster.Star> drawn =
        IntStream.range(0, 8).mapToObj(weighted::round).flatMap(List::stream).toList();
    assertThat(stars).allMatch(star -> Collections.frequency(drawn, star) == 4 * star.weight());
  }

  @Test
  void theTrialOfAGpuPassesOnTheCpu() {
    org.assertj.core.api.Assertions.assertThatNoException()
        .isThrownBy(TrainingDevice::compareEngines);
  }

  private static Model train(
      Recipe recipe, Origin origin, String checkpoints, int threads, Consumer<String> lines)
      throws IOException {
    return new Trainer(
            recipe,
            origin,
            new Trainer.Workplace(folder.resolve(checkpoints), null, threads, lines))
        .train(SAMPLE, "trial");
  }

  private static void assertKnowsUnseenStars(Model trained) {
    assertThat(assess(trained))
        .extracting(a -> a.score().predictedClass())
        .isEqualTo(
            IntStream.range(0, UNSEEN.size()).mapToObj(i -> UNSEEN.get(i, 0).label()).toList());
  }

  private static List<Assessment> assess(Model trained) {
    try (Classifier classifier = open(trained)) {
      return classifier.assess(
          IntStream.range(0, UNSEEN.size()).mapToObj(i -> UNSEEN.get(i, 0).stamp()).toList());
    }
  }

  private static Classifier open(Model trained) {
    return Classifier.of(new Model.Loaded(trained, ""), Device.CPU, notice -> {});
  }

  private static Path save(Map<String, Tensor> weights, String name) throws IOException {
    try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
      new Safetensors(weights, Map.of()).write(out);
    }
    return folder.resolve(name);
  }

  private static byte[] bytes(Model trained) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    trained.write(out);
    return out.toByteArray();
  }
}
