package org.subdwarf.model.train;

import java.util.List;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.network.Tensor;

/** What a network learns to tell apart. */
enum Task {
  /** Hot or not. */
  STAGE1("stage 1", 2),
  /** Subdwarf, O star or white dwarf, among the hot stars. */
  STAGE2("stage 2", 3),
  /** All four classes, for a backbone that both stages share. */
  BOTH("shared", 4);

  private final String title;
  private final int classes;

  Task(String title, int classes) {
    this.title = title;
    this.classes = classes;
  }

  String title() {
    return title;
  }

  int classes() {
    return classes;
  }

  boolean covers(StarClass label) {
    return this != STAGE2 || label.hot();
  }

  int target(StarClass label) {
    return this == STAGE1 ? (label.hot() ? 0 : 1) : label.ordinal();
  }

  /** The one-hot rows of the labels. */
  Tensor targets(List<StarClass> labels) {
    Tensor oneHot = Tensor.zeros(labels.size(), classes);
    for (int i = 0; i < labels.size(); i++) {
      oneHot.values()[i * classes + target(labels.get(i))] = 1;
    }
    return oneHot;
  }
}
