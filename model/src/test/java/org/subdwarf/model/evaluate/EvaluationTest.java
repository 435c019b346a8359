package org.subdwarf.model.evaluate;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Device;

class EvaluationTest {
  @Test
  void theShippedEvaluationIsOfTheShippedModel() {
    try (Classifier classifier = Classifier.open((Path) null, Device.CPU, notice -> {})) {
      assertThat(Evaluation.shippedFor(classifier.info()))
          .as("run `subdwarf evaluate`, and ship its evaluation.json with the model")
          .map(Evaluation::split)
          .contains("test");
    }
  }
}
