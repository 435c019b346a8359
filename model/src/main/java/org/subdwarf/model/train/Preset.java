package org.subdwarf.model.train;

import java.util.List;
import org.subdwarf.model.classify.Preprocessing;
import org.subdwarf.model.network.Architecture;

/** A family of training recipes. */
public enum Preset {
  /** One small backbone for both stages, whose heads also read the measured magnitudes. */
  COMPACT,
  /** The paper's two networks (section 3.5), on images alone. */
  PAPER;

  /** The recipe that the preset gives when nothing is changed. */
  public Recipe recipe() {
    Preprocessing input =
        new Preprocessing(Preprocessing.ALL_BANDS, Preprocessing.Stretch.ASINH, this == COMPACT);
    return this == COMPACT
        ? new Recipe(this, List.of(Architecture.COMPACT), input, 1, 8, 24, 8)
        : new Recipe(
            this,
            List.of(Architecture.PAPER_STAGE1, Architecture.PAPER_STAGE2),
            input,
            1,
            100,
            1,
            500);
  }

  Pace backbonePace(Task task) {
    if (this == COMPACT) {
      return new Pace(64, 1.5e-3, true);
    }
    return new Pace(128, task == Task.STAGE2 ? 3e-5 : 1e-4, false);
  }

  /** The paper gives no learning rate for its heads, so they have Adam's usual one. */
  Pace headPace() {
    return this == COMPACT ? new Pace(256, 1.5e-2, true) : new Pace(256, 1e-3, false);
  }

  Initialiser initialiser(Task task) {
    return this == PAPER && task != Task.STAGE2 ? Initialiser.TRUNCATED_NORMAL : Initialiser.XAVIER;
  }
}
