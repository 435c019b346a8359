package org.subdwarf.model.sample;

import java.util.List;
import java.util.function.IntFunction;
import org.subdwarf.model.render.Turns;
import org.subdwarf.model.stamp.Stamp;

/**
 * Labelled stamps that already exist, with the paper's augmentation.
 *
 * @param stamps gives the stamp of each star, by its index
 */
public record StampExamples(List<LabelledStar> stars, IntFunction<Stamp> stamps, long seed)
    implements Examples {
  @Override
  public int size() {
    return stars.size();
  }

  @Override
  public Example get(int index, long view) {
    Stamp stamp = stamps.apply(index);
    return stars
        .get(index)
        .seenAs(view == 0 ? stamp : Turns.augmented(stamp, Views.random(seed, index, view)));
  }
}
