package org.subdwarf.catalogs.catalogue;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.results.Why;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunState;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.vo.adql.Names;
import org.subdwarf.vo.sky.SkyPosition;

/** Answers "why is this star not a candidate?" for any star, from the runs that a user may see. */
public final class StarFinder {
  /** What became of a star. */
  public sealed interface Finding {
    /** In one or two sentences. */
    String explanation();

    /** A run has a row for it. */
    record Classified(StarRow row) implements Finding {
      @Override
      public String explanation() {
        return Why.of(row);
      }
    }

    /** No run has it. The target is as complete as the archive could make it. */
    record Missing(Target target, String explanation) implements Finding {}
  }

  private static final double RADIUS_DEG = 2.0 / 3600;

  private final Catalogue catalogue;
  private final RunStore store;
  private final Archive archive;

  /** The catalogue is the one with private runs. */
  public StarFinder(Catalogue catalogue, RunStore store, Archive archive) {
    this.catalogue = catalogue;
    this.store = store;
    this.archive = archive;
  }

  /** The rows that have this {@code id}, newest run first. */
  public List<StarRow> byId(String id, User user) throws IOException {
    return rows("id = " + Names.literal(id), store.list(user));
  }

  /** The star's newest row, without asking the archive. */
  public Optional<StarRow> inRuns(Target star, User user) throws IOException {
    return lookUp(star, store.list(user));
  }

  /**
   * Looks in the runs, and asks the archive only if they lack the star as it is given.
   *
   * @param runId the one run to look in, or null for all
   */
  public Finding find(Target star, @Nullable String runId, User user) throws IOException {
    List<Run> runs = runId == null ? store.list(user) : List.of(store.get(runId, user));
    Optional<StarRow> row = lookUp(star, runs);
    Target target = star;
    if (row.isEmpty()) {
      target = archive.complete(List.of(star)).getFirst();
      row = lookUp(target, runs);
    }
    return row.isPresent()
        ? new Finding.Classified(row.get())
        : new Finding.Missing(target, whyMissing(target, runs));
  }

  private String whyMissing(Target target, List<Run> runs) throws IOException {
    Failure failure = target.failure();
    if (failure != null) {
      return "It cannot be classified: " + Why.of(failure) + ".";
    }
    Optional<Run> search =
        runs.stream()
            .filter(run -> run.state() == RunState.DONE && run.plan().selection() != null)
            .findFirst();
    Selection selection = search.map(run -> run.plan().selection()).orElse(Selection.PAPER);
    List<String> cuts = archive.whyNotSelected(target, selection);
    if (cuts.isEmpty()) {
      return "No run has classified it yet.";
    }
    return search
            .map(run -> "The search '" + run.plan().title() + "' did not select it: ")
            .orElse("No run has classified it, and the paper's search would not select it: ")
        + String.join("; ", cuts)
        + ".";
  }

  private Optional<StarRow> lookUp(Target target, List<Run> runs) throws IOException {
    SkyPosition centre = target.centre();
    String condition;
    if (target.sdss() != null) {
      condition = "objid = " + target.sdss().objId();
    } else if (target.gaia().sourceId() != null) {
      condition = "source_id = " + target.gaia().sourceId();
    } else if (centre != null) {
      condition =
          String.format(
              Locale.ROOT,
              "DISTANCE(ra, dec, %.9f, %.9f) < %.9f",
              centre.raDeg(),
              centre.decDeg(),
              RADIUS_DEG);
    } else if (target.name() != null) {
      condition = "id = " + Names.literal(target.name());
    } else {
      return Optional.empty();
    }
    return rows(condition, runs).stream().findFirst();
  }

  /** In the order in which the catalogue prefers them. */
  private List<StarRow> rows(String condition, List<Run> runs) throws IOException {
    if (runs.isEmpty()) {
      return List.of();
    }
    String visible =
        runs.stream().map(run -> Names.literal(run.id())).collect(Collectors.joining(", "));
    return StarRow.allOf(
        catalogue
            .current()
            .query(
                "SELECT * FROM subdwarf.classifications WHERE "
                    + condition
                    + " AND run_id IN ("
                    + visible
                    + ") ORDER BY CASE WHEN "
                    + Catalogue.UNINFORMED
                    + " THEN 1 ELSE 0 END, run_id DESC, candidate DESC, input_row",
                1000));
  }
}
