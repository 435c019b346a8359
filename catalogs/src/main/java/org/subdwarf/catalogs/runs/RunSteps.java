package org.subdwarf.catalogs.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.files.JsonFiles;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.pipeline.Batches;
import org.subdwarf.catalogs.pipeline.Pipeline;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.catalogs.results.ResultTable;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.table.ParquetFiles;
import uk.ac.starlink.table.StarTable;

/** Takes a run through the pipeline from wherever it was left, keeping each step's outcome. */
final class RunSteps {
  /** Hears how far the run has come. */
  interface Reporter {
    void report(RunState state, String message, Funnel funnel) throws IOException;

    /** The archive has given something that the run lacked. */
    void advanced();

    void found(List<StarRow> rows);
  }

  private final Plan plan;
  private final RunFolder folder;
  private final Archive archive;
  private final Pipeline pipeline;
  private final Reporter reporter;

  RunSteps(Plan plan, RunFolder folder, Archive archive, Pipeline pipeline, Reporter reporter) {
    this.plan = plan;
    this.folder = folder;
    this.archive = archive;
    this.pipeline = pipeline;
    this.reporter = reporter;
  }

  /** Ends with the run's results written. */
  Funnel run() throws IOException {
    List<Target> targets = select();
    Journal journal = new Journal(folder, targets.size());
    match(targets, journal.funnel());
    folder.createStampFolders(targets.size());
    reporter.report(RunState.CLASSIFYING, "", journal.funnel());
    pipeline.score(
        targets,
        journal::lacks,
        new Pipeline.Keeping(plan.id(), folder::stamp),
        rows -> {
          journal.append(rows);
          reporter.found(rows);
          reporter.report(RunState.CLASSIFYING, "", journal.funnel());
        });
    journal.finish();
    return journal.funnel().unchecked() == 0 ? journal.funnel() : checkAgain(targets);
  }

  /** Asks the catalogues again about the rows that missed one. Their scores stay as they are. */
  private Funnel checkAgain(List<Target> targets) throws IOException {
    if (!plan.isShortList(targets.size())) {
      archive.forgetNoveltyFailures();
    }
    StarTable results = ParquetFiles.stream(folder.results());
    List<Integer> unchecked = new ArrayList<>();
    StarRow.forEach(
        results,
        row -> {
          if (row.missedCatalogue()) {
            unchecked.add(row.index());
          }
        });
    Map<Integer, Novelty> found = new HashMap<>();
    for (List<Integer> rows : Batches.split(unchecked, Pipeline.MATCH_SIZE)) {
      found.putAll(pipeline.lookUp(targets, rows));
    }
    ResultTable checked = new ResultTable(targets.size());
    StarRow.forEach(
        results,
        row -> {
          Novelty novelty = found.get(row.index());
          checked.add(novelty == null ? row : row.checked(novelty));
        });
    folder.saveResults(checked.finish());
    return checked.funnel();
  }

  private List<Target> select() throws IOException {
    Selection selection = plan.selection();
    if (selection == null || Files.exists(folder.targets())) {
      return JsonFiles.readLines(folder.targets(), Target.class);
    }
    reporter.report(RunState.SELECTING, "Asking " + archive.description(), Funnel.of(0));
    List<Target> targets =
        new ArrayList<>(
            archive.select(selection, new SliceFiles(folder.slices(), reporter::advanced)));
    JsonFiles.writeLines(folder.targets(), targets);
    FileUtils.deleteDirectory(folder.slices().toFile());
    reporter.advanced();
    return targets;
  }

  /** Replaces each target with its match. */
  private void match(List<Target> targets, Funnel funnel) throws IOException {
    for (int from = 0; from < targets.size(); from += Pipeline.MATCH_SIZE) {
      List<Target> part =
          targets.subList(from, Math.min(targets.size(), from + Pipeline.MATCH_SIZE));
      Path file = folder.matches(from / Pipeline.MATCH_SIZE);
      if (Files.exists(file)) {
        Collections.copy(part, JsonFiles.readLines(file, Target.class));
      } else {
        reporter.report(
            RunState.MATCHING,
            String.format(Locale.ROOT, "Matched %,d of %,d", from, targets.size()),
            funnel);
        List<Target> matched = pipeline.match(part);
        if (!matched.equals(part) && matched.stream().noneMatch(RunSteps::unavailable)) {
          Files.createDirectories(file.getParent());
          JsonFiles.writeLines(file, matched);
          reporter.advanced();
        }
        Collections.copy(part, matched);
      }
    }
    if (plan.selection() != null) {
      targets.replaceAll(RunSteps::onlyIfClean);
    }
  }

  private static boolean unavailable(Target target) {
    return target.failure() != null && target.failure().status() == Status.UNAVAILABLE;
  }

  /** The paper keeps only clean stars (section 5.1). A user's own stars are scored, with a flag. */
  private static Target onlyIfClean(Target target) {
    return target.failure() == null && target.sdss() != null && !target.sdss().clean()
        ? target.failed(Status.NOT_CLEAN, "classify it by itself for a flagged score")
        : target;
  }
}
