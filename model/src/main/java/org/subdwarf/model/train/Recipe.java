package org.subdwarf.model.train;

import java.util.List;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.Preprocessing;
import org.subdwarf.model.network.Architecture;

/**
 * With a sample and an {@link Origin}, all that decides a trained model.
 *
 * @param backbones one that both stages share, or one for each
 * @param epochs of each backbone; each brings a fresh view of every star
 * @param views of each star whose frozen features train the heads
 * @param headEpochs passes of each head over those features
 */
public record Recipe(
    Preset preset,
    List<Architecture> backbones,
    Preprocessing preprocessing,
    long seed,
    int epochs,
    int views,
    int headEpochs) {
  private static final int MAX_EPOCHS = 100_000;
  private static final int MAX_VIEWS = 1000;

  public Recipe {
    check("--epochs", epochs, 0, MAX_EPOCHS);
    check("--head-epochs", headEpochs, 0, MAX_EPOCHS);
    check("--views", views, 1, MAX_VIEWS);
  }

  private static void check(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new InputException(
          option + " is " + value + ", but must be from " + least + " to " + most + ".");
    }
  }
}
