package org.subdwarf.catalogs.results;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.model.classify.Assessment;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.classify.StageScore;
import org.subdwarf.model.gaia.Posterior;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.vo.sky.SkyPosition;

/** Builds the functions that take a column's cell out of a result. A missing value is null. */
final class Cells {
  /** Takes one cell out of a value. */
  interface Cell<T> {
    @Nullable Object of(T value);
  }

  private Cells() {}

  /** A cell that exists only where a part of the result does. */
  static <T> Cell<Result> within(Function<Result, @Nullable T> part, Cell<T> cell) {
    return result -> {
      T value = part.apply(result);
      return value == null ? null : cell.of(value);
    };
  }

  static Cell<Result> centre(Cell<SkyPosition> cell) {
    return Cells.<SkyPosition>within(r -> r.target().centre(), cell);
  }

  static Cell<Result> field(Cell<Field> cell) {
    return Cells.<Field>within(Result::field, cell);
  }

  static Cell<Result> sdss(Cell<SdssObject> cell) {
    return Cells.<SdssObject>within(r -> r.target().sdss(), cell);
  }

  static Cell<Result> gaia(Cell<GaiaSource> cell) {
    return result -> cell.of(result.target().gaia());
  }

  static Cell<Result> score(Cell<Score> cell) {
    return Cells.<Score>within(Result::score, cell);
  }

  static Cell<Result> posterior(Cell<Posterior> cell) {
    return Cells.<Posterior>within(r -> r.verdict().posterior(), cell);
  }

  static Cell<Result> stage(int number, Cell<StageScore> cell) {
    return score(score -> {
      StageScore stage = number == 1 ? score.stage1() : score.stage2();
      return stage == null ? null : cell.of(stage);
    });
  }

  static Cell<Result> magnitude(Band band) {
    return Cells.<Assessment>within(
        Result::assessment, a -> a.inspection().photometry().magnitude(band));
  }
}
