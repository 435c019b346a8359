package org.subdwarf.catalogs.catalogue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.ResultTable;
import org.subdwarf.catalogs.runs.ResultFile;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.adql.Names;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.db.QueryLimits;
import org.subdwarf.vo.db.TableDefinition;
import org.subdwarf.vo.table.ParquetFiles;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.Tables;

/** The data folder's results as tables that ADQL can query, kept up with the files. */
public final class Catalogue implements AutoCloseable {
  private static final List<TableDefinition.ForeignKey> RUN_KEY =
      List.of(new TableDefinition.ForeignKey("run_id", "subdwarf.runs", "run_id"));

  public static final TableDefinition RUNS =
      new TableDefinition(
          "subdwarf.runs",
          "The published runs, with their provenance and funnels.",
          RunsTable.columns(),
          List.of());
  public static final TableDefinition CLASSIFICATIONS =
      new TableDefinition(
          "subdwarf.classifications",
          "Every target of every published run, rejected ones too.",
          Column.infos(),
          RUN_KEY);
  public static final TableDefinition CANDIDATES =
      new TableDefinition(
          "subdwarf.candidates",
          "Hot subdwarf candidates, one row a star, as the newest published run judged it.",
          Column.infos(),
          RUN_KEY);

  private static final String NOT_LOOKED_AT =
      Stream.of(Status.UNAVAILABLE, Status.NOT_CLEAN, Status.BAD_POSITION, Status.OUTSIDE_SDSS)
          .map(status -> Names.literal(status.key()))
          .collect(Collectors.joining(", ", "status IN (", ")"));

  /**
   * The rows that overrule no other, however new they are: one made without the star's pixels, and
   * one that missed a published spectrum of something else. It is both ADQL and SQL.
   */
  static final String UNINFORMED =
      """
      (%1$s OR (candidate AND novelty = 'unchecked' AND id IN (
        SELECT id FROM subdwarf.classifications
        WHERE novelty = 'known_other' AND NOT (%1$s) AND run_id IN (SELECT run_id FROM subdwarf.runs))))
      """
          .formatted(NOT_LOOKED_AT);

  private static final Logger LOG = LoggerFactory.getLogger(Catalogue.class);
  private static final Duration BETWEEN_ATTEMPTS = Duration.ofMinutes(1);
  private static final String NEWEST_CANDIDATES =
      """
      SELECT * FROM subdwarf.classifications
      WHERE run_id IN (SELECT run_id FROM subdwarf.runs) AND NOT %s
        AND id IN (SELECT id FROM subdwarf.classifications WHERE candidate)
      QUALIFY row_number() OVER (PARTITION BY id ORDER BY run_id DESC, candidate DESC, input_row) = 1 AND candidate
      """
          .formatted(UNINFORMED);

  private final DataFolder data;
  private final RunStore store;
  private final Imports imports;
  private final QueryLimits limits;
  private final boolean withPrivateRuns;
  private @Nullable Database database;
  private @Nullable List<ResultFile> loadedRuns;
  private @Nullable List<ResultFile> loadedPublished;
  private final Set<Imports.Imported> loadedImports = new HashSet<>();
  private final Map<Imports.Imported, Instant> nextAttempts = new HashMap<>();

  private Catalogue(DataFolder data, Settings settings, boolean withPrivateRuns)
      throws IOException {
    this.data = data;
    this.withPrivateRuns = withPrivateRuns;
    store = new RunStore(data);
    imports = new Imports(data);
    limits =
        new QueryLimits(
            Duration.ofSeconds(settings.integer("query.seconds")),
            (long) settings.integer("query.memory-mb") << 20);
  }

  /** What anyone may query. It cannot even read the folders of private runs. */
  public static Catalogue published(DataFolder data, Settings settings) throws IOException {
    return new Catalogue(data, settings, false);
  }

  /**
   * The same candidates and runs, but with every run in {@code subdwarf.classifications}. Only our
   * own queries may reach it, limited to runs that their user sees.
   */
  public static Catalogue withPrivateRuns(DataFolder data, Settings settings) throws IOException {
    return new Catalogue(data, settings, true);
  }

  /** The tables as the folder has them now, whichever process changed it. */
  public synchronized Database current() {
    try {
      if (database == null) {
        database =
            new Database(
                List.of(withPrivateRuns ? data.privateFolder("runs") : data.published()), limits);
      }
      loadRuns(database);
      if (!withPrivateRuns) {
        loadImports(database);
      }
      return database;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot load the catalogue: " + e.getMessage(), e);
    }
  }

  @Override
  public synchronized void close() {
    if (database != null) {
      database.close();
    }
  }

  private void loadRuns(Database tables) throws IOException {
    List<ResultFile> published = store.resultFiles(true);
    List<ResultFile> files = withPrivateRuns ? store.resultFiles(false) : published;
    if (files.isEmpty() && !files.equals(loadedRuns)) {
      tables.put(marked(CLASSIFICATIONS), ResultTable.of(List.of()));
    } else if (!files.equals(loadedRuns)) {
      try {
        tables.load(marked(CLASSIFICATIONS), files.stream().map(ResultFile::path).toList());
      } catch (IOException e) {
        if (files.equals(store.resultFiles(!withPrivateRuns))) {
          throw e;
        }
        // A run was withdrawn or deleted meanwhile.
        loadRuns(tables);
        return;
      }
    }
    loadedRuns = files;
    if (!published.equals(loadedPublished)) {
      tables.put(marked(RUNS), RunsTable.of(store.list(User.ANONYMOUS)));
      tables.derive(marked(CANDIDATES), NEWEST_CANDIDATES);
      loadedPublished = published;
    }
  }

  private void loadImports(Database tables) throws IOException {
    List<Imports.Imported> present = imports.list();
    for (Imports.Imported table : List.copyOf(loadedImports)) {
      if (!present.contains(table)) {
        if (!Files.exists(table.path())) {
          tables.remove(table.nameInTap());
        }
        loadedImports.remove(table);
      }
    }
    nextAttempts.values().removeIf(Instant.now()::isAfter);
    for (Imports.Imported table : present) {
      if (!loadedImports.contains(table) && !nextAttempts.containsKey(table)) {
        load(table, tables);
      }
    }
  }

  /** A table that is damaged or too large is left out, with any earlier one of its name. */
  private void load(Imports.Imported table, Database tables) throws IOException {
    try {
      List<ColumnInfo> columns =
          List.of(Tables.getColumnInfos(ParquetFiles.metadata(table.path())));
      tables.load(
          new TableDefinition(
              table.nameInTap(), "The imported table " + table.name() + ".", columns, List.of()),
          List.of(table.path()));
      loadedImports.add(table);
    } catch (IOException | RuntimeException e) {
      if (Thread.currentThread().isInterrupted()) {
        throw e;
      }
      LOG.warn("{} is left out of TAP: {}", table.nameInTap(), e.getMessage());
      nextAttempts.put(table, Instant.now().plus(BETWEEN_ATTEMPTS));
      tables.remove(table.nameInTap());
    }
  }

  private TableDefinition marked(TableDefinition table) {
    return data.simulated()
        ? new TableDefinition(
            table.name(), "SIMULATED stars. " + table.description(), table.columns(), table.keys())
        : table;
  }
}
