package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.catalogue.RunsTable;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunState;
import org.subdwarf.catalogs.runs.Runs;
import org.subdwarf.catalogs.runs.User;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import uk.ac.starlink.table.StarTable;

@Command(
    name = "search",
    description =
        "Selects stars from Gaia, classifies their SDSS stamps and publishes them. Repeat the command to resume a search that was cut short, or to retry its unavailable or unchecked stars.")
final class SearchCommand implements Callable<Integer> {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Also write every target's row to this file.")
  private @Nullable Path output;

  @Option(names = "--title", paramLabel = "TEXT", description = "The run's title.")
  private @Nullable String title;

  @Mixin private SelectionOptions stars;
  @Mixin private ModelOptions model;
  @Mixin private ArchiveOptions archive;

  @Override
  public Integer call() throws IOException, InterruptedException {
    OutputFile out = output == null ? null : OutputFile.of(output);
    Selection selection = stars.selection();
    try (Workspace workspace = archive.workspace(model)) {
      Run run = search(workspace, selection, title != null ? title : selection.title());
      if (out != null) {
        StarTable results = workspace.store().results(run.id(), User.LOCAL);
        RunsTable.parameters(run).forEach(results::setParameter);
        out.write(results);
      }
      return ProgressPrinter.conclude(run.funnel(), run.plan().simulated());
    }
  }

  /** Resumes the same search if it is unfinished, or else starts it, and sees it to its end. */
  static Run search(Workspace workspace, Selection selection, String title)
      throws IOException, InterruptedException {
    Runs runs = workspace.runs();
    Optional<Run> unfinished =
        runs.earlierSearch(selection, User.LOCAL)
            .filter(run -> run.resumable() || run.state().active());
    try (var unused = runs.listen(User.LOCAL, new ProgressPrinter()::show)) {
      unfinished.ifPresent(run -> System.err.println("Resuming run " + run.id()));
      Run started =
          unfinished.isPresent()
              ? runs.resume(unfinished.get().id(), User.LOCAL)
              : runs.search(selection, title, User.LOCAL);
      Run ended = runs.await(started.id(), User.LOCAL);
      if (ended.state() != RunState.DONE) {
        throw new IOException(
            ended.message()
                + "\nRun "
                + ended.id()
                + " has stopped. Repeat the command to resume it.");
      }
      System.err.println(
          "Run "
              + ended.id()
              + (ended.published() ? " is published" : " is done")
              + " in "
              + workspace.data().root());
      return ended;
    }
  }
}
