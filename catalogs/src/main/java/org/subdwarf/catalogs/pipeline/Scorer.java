package org.subdwarf.catalogs.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.Result;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.classify.Assessment;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.gaia.Verdict;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;

/** Turns a batch of stamps into rows of results. */
final class Scorer {
  /** A target on its way to a score. It has a stamp unless it has failed. */
  record Star(
      int row, Target target, @Nullable Stamp stamp, @Nullable Field field, Set<Flag> flags) {
    static Star of(int row, Target target, Cut cut) {
      return switch (cut) {
        case Cut.Done done ->
            new Star(row, target, done.stamp(), done.field(), target.flags(done.edge()));
        case Cut.Failed failed ->
            failed(row, target.failed(failed.failure().status(), failed.failure().reason()));
      };
    }

    /** A cube's table may say why a stamp is blank, and what its pixels cannot show. */
    static Star inCube(int row, Target target, Stamp stamp, StarRow described) {
      String reason = described.text(Column.STATUS_REASON);
      for (Status status : List.of(Status.BAD_POSITION, Status.OUTSIDE_SDSS, Status.UNAVAILABLE)) {
        if (!reason.isEmpty() && described.text(Column.STATUS).equals(status.key())) {
          return failed(row, target.failed(status, reason));
        }
      }
      Set<Flag> flags = EnumSet.of(Flag.NOT_CLEAN, Flag.EDGE, Flag.UNLIKE_GAIA);
      flags.retainAll(described.flags());
      return new Star(row, target, stamp, null, flags);
    }

    static Star failed(int row, Target target) {
      return new Star(row, target, null, null, target.flags(false));
    }
  }

  private static final Verdict UNSCORED = new Verdict(null, false, false);

  private final Classifier classifier;
  private final Result.Origin origin;

  Scorer(Classifier classifier, @Nullable String runId, boolean simulated) {
    this.classifier = classifier;
    origin = new Result.Origin(runId, classifier.info().hash(), simulated);
  }

  List<StarRow> score(List<Star> stars, Ahead.Step<Integer, Novelty> noveltyOfRow)
      throws IOException {
    List<Stamp> stamps = new ArrayList<>();
    for (Star star : stars) {
      if (star.stamp() != null) {
        stamps.add(star.stamp());
      }
    }
    Iterator<Assessment> assessments = classifier.assess(stamps).iterator();
    List<StarRow> rows = new ArrayList<>();
    for (Star star : stars) {
      Target target = star.target();
      Assessment assessment = star.stamp() == null ? null : assessments.next();
      Verdict verdict =
          assessment == null ? UNSCORED : Verdict.of(assessment, target.gaia().astrometry());
      rows.add(
          new StarRow(
              new Result(
                      star.row(),
                      target,
                      star.field(),
                      assessment,
                      star.flags(),
                      verdict,
                      noveltyOfRow.apply(star.row()),
                      inTraining(target),
                      origin)
                  .cells()));
    }
    return rows;
  }

  private boolean inTraining(Target target) {
    return learntFrom(target.centre()) || learntFrom(target.position());
  }

  private boolean learntFrom(@Nullable SkyPosition position) {
    return position != null
        && !origin.simulated()
        && classifier.inTraining(position.raDeg(), position.decDeg());
  }
}
