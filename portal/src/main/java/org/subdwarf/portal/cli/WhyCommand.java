package org.subdwarf.portal.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.catalogue.Catalogue;
import org.subdwarf.catalogs.catalogue.StarFinder;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.tables.StarQuery;
import org.subdwarf.model.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "why",
    modelTransformer = DashedParameters.class,
    description = "Says why a star is a candidate, or which cut or stage dropped it.")
final class WhyCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "STAR",
      description = "A name, a Gaia DR3 id or coordinates.")
  private List<String> star;

  @Option(
      names = "--run",
      paramLabel = "ID",
      description = "Ask about this run (default: the newest that has the star).")
  private @Nullable String runId;

  @Mixin private ArchiveOptions options;

  @Override
  public Integer call() throws IOException {
    for (String word : star) {
      if (word.matches("--?\\p{Alpha}.*")) {
        throw new InputException("Unknown option: '" + word + "'. See 'subdwarf why --help'.");
      }
    }
    Target target = StarQuery.parse(String.join(" ", star));
    try (Archive archive = options.open()) {
      DataFolder data = options.data(archive);
      try (Catalogue catalogue = Catalogue.withPrivateRuns(data, options.settings())) {
        StarFinder.Finding finding =
            new StarFinder(catalogue, new RunStore(data), archive).find(target, runId, User.LOCAL);
        if (finding instanceof StarFinder.Finding.Classified(StarRow row)) {
          System.out.println(row.text(Column.ID) + " in run " + row.text(Column.RUN_ID));
        } else {
          System.err.println("Looked in " + data.root() + "; --data names another folder.");
        }
        System.out.println((data.simulated() ? "(Simulated sky.) " : "") + finding.explanation());
      }
    }
    return 0;
  }
}
