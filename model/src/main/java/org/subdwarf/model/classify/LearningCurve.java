package org.subdwarf.model.classify;

import java.util.List;

/** How one part of a model, such as "stage 1 head", fared as it was trained. */
public record LearningCurve(String name, List<Epoch> epochs) {
  /** Losses are mean cross-entropies; epochs are numbered from 1. */
  public record Epoch(
      int number, double trainingLoss, double validationLoss, double validationAccuracy) {}
}
