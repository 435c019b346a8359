package org.subdwarf.model.classify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.model.stamp.Status;
import tools.jackson.databind.json.JsonMapper;

class ClassifierTest {
  private static final Classifier CLASSIFIER = Classifier.open(null, Device.CPU, notice -> {});
  private static final MadeUpStars STARS = new MadeUpStars(75, 0);
  private static final List<Stamp> STAMPS =
      IntStream.range(0, STARS.size()).mapToObj(i -> STARS.get(i, 0).stamp()).toList();

  @AfterAll
  static void close() {
    CLASSIFIER.close();
  }

  @Test
  void theDefaultModelKnowsTypicalStars() {
    List<Assessment> assessments = CLASSIFIER.assess(STAMPS);
    for (int i = 0; i < STAMPS.size(); i++) {
      Score score = assessments.get(i).score();
      assertThat(score.predictedClass()).isEqualTo(STARS.get(i, 0).label());
      assertThat(score.stage1().passes()).hasDimensions(50, 2);
      assertThat(score.stage1().uncertainties().epistemicSoftmax()).isPositive();
      assertThat(score.stage2() == null).isEqualTo(score.pHot() < 1e-3);
      if (score.meetsRule()) {
        assertThat(score.pSubdwarf()).isGreaterThan(0.95 * 0.95);
      }
    }
    assertThat(assessments).anyMatch(a -> a.score().meetsRule());
  }

  @Test
  void aStarGetsTheSameBitsInAnyCompanyAndFromAnyThread() {
    List<Assessment> alone =
        STAMPS.stream().map(stamp -> CLASSIFIER.assess(List.of(stamp)).getFirst()).toList();
    IntStream.range(0, 6)
        .parallel()
        .forEach(seed -> {
          List<Integer> order =
              new ArrayList<>(IntStream.range(seed, STAMPS.size()).boxed().toList());
          Collections.shuffle(order, new Random(seed));
          assertThat(bits(CLASSIFIER.assess(order.stream().map(STAMPS::get).toList())))
              .isEqualTo(bits(order.stream().map(alone::get).toList()));
        });
  }

  private static List<String> bits(List<Assessment> assessments) {
    return assessments.stream()
        .map(a -> JsonMapper.shared().writeValueAsString(a.score()))
        .toList();
  }

  @Test
  void badStampsGetNoScoreAndLeaveTheirNeighboursInPlace() {
    List<Assessment> assessments =
        CLASSIFIER.assess(List.of(new Stamp(new float[Stamp.LENGTH]), STAMPS.getFirst()));
    assertThat(assessments.get(0).inspection().status()).isNotEqualTo(Status.OK);
    assertThat(assessments.get(0).score()).isNull();
    assertThat(assessments.get(1).score().predictedClass()).isEqualTo(StarClass.HOT_SUBDWARF);
    assertThat(CLASSIFIER.assess(List.of())).isEmpty();
  }

  @Test
  void aNanFarFromTheStarDoesNotSpoilItsScore() {
    float[] pixels = STAMPS.getFirst().pixels().clone();
    pixels[0] = Float.NaN;
    List<Assessment> both = CLASSIFIER.assess(List.of(STAMPS.getFirst(), new Stamp(pixels)));
    assertThat(both.get(1).score().pSubdwarf())
        .isCloseTo(both.get(0).score().pSubdwarf(), within(0.01));
  }

  @Test
  void impossibleColoursAreFlagged() {
    float[] pixels = STAMPS.getFirst().pixels().clone();
    for (int i = 2 * Stamp.PLANE; i < 3 * Stamp.PLANE; i++) {
      pixels[i] *= 3;
    }
    assertThat(CLASSIFIER.assess(List.of(new Stamp(pixels))).getFirst().inspection().flags())
        .contains(Flag.UNLIKE_TRAINING);
  }

  @Test
  void withoutAGpuAutoSaysWhyAndCudaFails() {
    List<String> notices = new ArrayList<>();
    try (Classifier auto = Classifier.open(null, Device.AUTO, notices::add)) {
      assertThat(auto.device()).isEqualTo("CPU");
      auto.close();
      assertThatThrownBy(() -> auto.assess(STAMPS)).isInstanceOf(IllegalStateException.class);
    }
    assertThat(notices).singleElement().asString().contains("Using the CPU", "--cuda");
    assertThatThrownBy(() -> Classifier.open(null, Device.CUDA, notices::add))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no CUDA support");
  }

  @Test
  void theCannedBatchReachesBothStagesAndCatchesADifferentAnswer() throws IOException {
    assertThat(CLASSIFIER.assess(CannedBatch.stamps()))
        .allMatch(a -> a.score() != null)
        .anyMatch(a -> a.score().pHot() > 0.5)
        .anyMatch(a -> a.score().pHot() < 0.5);
    Model model = Model.read(null).model();
    Model faulty = Model.read(null).model();
    faulty.stage2().get("bayes.output.bias_mu").values()[0] += 0.05f;
    try (Stages right = new Stages(model, null);
        Stages wrong = new Stages(faulty, null)) {
      CannedBatch.compare(right, right);
      assertThatThrownBy(() -> CannedBatch.compare(wrong, right))
          .hasMessageContaining("where the CPU gave");
    }
  }
}
