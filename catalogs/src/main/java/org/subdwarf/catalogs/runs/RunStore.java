package org.subdwarf.catalogs.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.files.ProcessLock;
import org.subdwarf.catalogs.results.ClassifiedTable;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.ResultTable;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.table.ParquetFiles;
import uk.ac.starlink.table.StarTable;

/** Reads the runs of a data folder, whichever process made them, as far as a user may see them. */
public final class RunStore {
  private static final Logger LOG = LoggerFactory.getLogger(RunStore.class);
  private static final Pattern ID = Pattern.compile("[0-9a-f-]{1,40}");

  private final Path runs;
  private final Path published;

  public RunStore(DataFolder data) throws IOException {
    runs = data.privateFolder("runs");
    published = Files.createDirectories(data.published().resolve("runs"));
  }

  /** Newest first. A run that cannot be read is left out, unless the catalogue depends on it. */
  public List<Run> list(User user) throws IOException {
    List<Run> visible = new ArrayList<>();
    for (String id : ids(runs)) {
      try {
        find(id, user).ifPresent(visible::add);
      } catch (IOException e) {
        if (folder(id).published()) {
          throw e;
        }
        LOG.warn("Run {} is left out: {}", id, e.getMessage());
      }
    }
    return visible;
  }

  /** Empty both where there is no such run and where the user may not see it. */
  public Optional<Run> find(String id, User user) throws IOException {
    if (!ID.matcher(id).matches()) {
      return Optional.empty();
    }
    try {
      return Optional.of(read(folder(id))).filter(user::sees);
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  public Run get(String id, User user) throws IOException {
    return find(id, user).orElseThrow(() -> new InputException("There is no run " + id + "."));
  }

  /** A row for each target, in order, with every {@link Column}; read from disk as it is used. */
  public StarTable results(String id, User user) throws IOException {
    Path file = folder(get(id, user).id()).results();
    return Files.exists(file) ? ParquetFiles.stream(file) : ResultTable.of(List.of());
  }

  /** What a finished run gives back: to the owner of a list, that list with the results added. */
  public StarTable output(String id, User user) throws IOException {
    Run run = get(id, user);
    if (run.state() != RunState.DONE) {
      throw new InputException("Run " + id + " has not finished.");
    }
    StarTable results = results(id, user);
    return run.plan().selection() == null && user.manages(run)
        ? new ClassifiedTable(folder(id).input(), results)
        : results;
  }

  /** The {@link StampFile} of a row, which needs its run_id and input_row. */
  public Optional<Path> stamp(StarRow row, User user) throws IOException {
    return find(row.text(Column.RUN_ID), user)
        .map(run -> folder(run.id()).stamp(row.index()))
        .filter(Files::exists);
  }

  /** The results of the published runs, or else of all runs, newest first. */
  public List<ResultFile> resultFiles(boolean publishedOnly) throws IOException {
    List<ResultFile> files = new ArrayList<>();
    for (String id : ids(publishedOnly ? published : runs)) {
      folder(id).resultFile(publishedOnly).ifPresent(files::add);
    }
    return files;
  }

  /** The run, if the user may change it. */
  Run managed(String id, User user) throws IOException {
    Run run = get(id, user);
    if (!user.manages(run)) {
      throw new InputException("Only its owner may change run " + id + ".");
    }
    return run;
  }

  RunFolder folder(String id) {
    return new RunFolder(runs.resolve(id), published.resolve(id + ".parquet"));
  }

  /** The ids of all run folders, whole or not. */
  List<String> folderIds() throws IOException {
    return ids(runs);
  }

  private static Run read(RunFolder folder) throws IOException {
    Plan plan = folder.plan();
    RunFolder.Progress progress = folder.progress();
    RunState state = progress.state();
    if (state.active()) {
      Optional<ProcessLock> abandoned = folder.tryLock();
      if (abandoned.isPresent()) {
        try (ProcessLock unused = abandoned.get()) {
          progress = folder.progress();
          state = progress.state().active() ? RunState.INTERRUPTED : progress.state();
        }
      }
    }
    return new Run(plan, state, progress.message(), progress.funnel(), folder.published());
  }

  private static List<String> ids(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .map(entry -> entry.getFileName().toString().replace(".parquet", ""))
          .filter(ID.asMatchPredicate())
          .sorted(Comparator.reverseOrder())
          .toList();
    }
  }
}
