package org.subdwarf.catalogs.results;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.classify.Assessment;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.gaia.Verdict;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * All that the pipeline found out about one target.
 *
 * @param row the target's place in the input, from 0
 * @param field the frames that its stamp was cut from
 * @param assessment null if it got no stamp, in which case the target says why
 * @param stampFlags cautions that the pixels do not show
 */
public record Result(
    int row,
    Target target,
    @Nullable Field field,
    @Nullable Assessment assessment,
    Set<Flag> stampFlags,
    Verdict verdict,
    Novelty novelty,
    boolean inTraining,
    Origin origin) {

  /**
   * What a set of results came from. The run is null for a table that is classified outside one.
   */
  public record Origin(@Nullable String runId, String modelHash, boolean simulated) {}

  Status status() {
    return assessment != null
        ? assessment.inspection().status()
        : Objects.requireNonNull(target.failure()).status();
  }

  @Nullable String reason() {
    String reason =
        assessment != null
            ? assessment.inspection().reason()
            : Objects.requireNonNull(target.failure()).reason();
    return reason.isEmpty() ? null : reason;
  }

  Set<Flag> flags() {
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    flags.addAll(stampFlags);
    if (assessment != null) {
      flags.addAll(assessment.inspection().flags());
    }
    return flags;
  }

  @Nullable Score score() {
    return assessment == null ? null : assessment.score();
  }

  boolean highConfidence() {
    return verdict.highConfidence() && stampFlags.isEmpty() && novelty.allowsHighConfidence();
  }

  /**
   * The same in every run that finds the same SDSS object. Services differ in how many decimals
   * they give, so the position is rounded to six.
   */
  String id() {
    SkyPosition centre = target.centre();
    return centre == null
        ? origin.runId() + "-" + (row + 1)
        : new SkyPosition(
                Math.rint(centre.raDeg() * 1e6) / 1e6 % 360, Math.rint(centre.decDeg() * 1e6) / 1e6)
            .designation();
  }

  /** The cells of every {@link Column}, in order. */
  public Object[] cells() {
    return Column.cells(this);
  }
}
