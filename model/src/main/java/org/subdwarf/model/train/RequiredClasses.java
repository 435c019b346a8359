package org.subdwarf.model.train;

import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.StarClass;

/** Refuses a sample that lacks the classes which a training from its origin needs. */
final class RequiredClasses {
  private RequiredClasses() {}

  static void check(Origin origin, Roster training, Roster validation) {
    if (origin.hasHeads()) {
      require(
          "training",
          training,
          training.contrasts(Task.STAGE1) || training.contrasts(Task.STAGE2),
          "subdwarfs, with "
              + Roster.contrast(Task.STAGE1)
              + " or "
              + Roster.contrast(Task.STAGE2));
      require("validation", validation, validation.has(StarClass.HOT_SUBDWARF), "subdwarfs");
    } else {
      require(
          "training",
          training,
          training.contrasts(Task.BOTH),
          "subdwarfs, with " + Roster.contrast(Task.BOTH));
      require(
          "validation",
          validation,
          validation.has(StarClass.HOT_SUBDWARF) && validation.has(StarClass.OTHER),
          "subdwarfs and of stars that are not hot");
    }
  }

  private static void require(String split, Roster roster, boolean met, String classes) {
    if (!met) {
      throw new InputException(
          ("The %s split needs usable stamps of %s, but among its %d stamps it has %s. Galaxies do not"
                  + " count. Label more stars; 'subdwarf classify' says why a stamp is unusable.")
              .formatted(split, classes, roster.examples().size(), Card.counts(roster)));
    }
  }
}
