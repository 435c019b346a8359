package org.subdwarf.vo.db;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.AdqlException;
import org.subdwarf.vo.adql.Names;
import org.subdwarf.vo.adql.SkyFunctions;
import org.subdwarf.vo.adql.Table;
import org.subdwarf.vo.adql.Translator;
import org.subdwarf.vo.adql.Type;
import org.subdwarf.vo.adql.TypedColumn;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/**
 * Tables that ADQL can query, in an in-memory DuckDB. Safe for many threads: a query sees a table
 * wholly before or wholly after a change.
 */
public final class Database implements AutoCloseable {
  private static final String UPLOAD_SCHEMA = "TAP_UPLOAD";

  private final DuckDBConnection root;
  private final QueryLimits limits;
  private final Watchdog watchdog = new Watchdog();
  private final Semaphore uploadsInHeap = new Semaphore(2, true);
  private volatile Map<String, StoredTable> stored = Map.of();
  private volatile Map<String, StoredTable> described = Map.of();

  private interface Making {
    Table make(Loader loader, Table plan) throws SQLException, IOException;
  }

  /** Opens an empty database that can load files from under these folders only. */
  public Database(List<Path> folders, QueryLimits limits) {
    this.limits = limits;
    var options = new Properties();
    options.setProperty("autoinstall_known_extensions", "false");
    options.setProperty("autoload_known_extensions", "false");
    options.setProperty("disable_database_invalidation", "true");
    try {
      root = DuckDBConnection.newConnection("jdbc:duckdb:", false, null, options);
      SkyFunctions.register(root);
      new Loader(root)
          .execute(
              """
              SET memory_limit = '%dB'; SET temp_directory = ''; SET allowed_directories = %s;
              SET GLOBAL late_materialization_max_rows = 10000;
              SET enable_external_access = false; SET lock_configuration = true\
              """
                  .formatted(limits.memoryBytes(), list(folders)));
    } catch (SQLException e) {
      throw new IllegalStateException("Cannot start DuckDB: " + e.getMessage(), e);
    }
    for (TableDefinition table : TapSchema.DEFINITIONS) {
      publish(table.name(), new StoredTable(table, plan(table)));
    }
  }

  /** Adds or replaces a table with the rows of Parquet files, matching columns by name. */
  public void load(TableDefinition table, List<Path> parquetFiles) throws IOException {
    derive(
        table,
        "SELECT * FROM read_parquet(%s, union_by_name = true, hive_partitioning = false)"
            .formatted(list(parquetFiles)));
  }

  /** Adds or replaces a table with these rows, matching columns by name. */
  public void put(TableDefinition table, StarTable rows) throws IOException {
    store(table, (loader, plan) -> copy(loader, plan, rows));
  }

  /** Adds or replaces a table with the result of the caller's own, trusted, DuckDB SQL. */
  public void derive(TableDefinition table, String trustedSql) throws IOException {
    store(table, (loader, plan) -> loader.replace(plan, trustedSql));
  }

  public synchronized void remove(String name) throws IOException {
    publish(name, null);
    try (DuckDBConnection connection = root.duplicate()) {
      new Loader(connection)
          .execute("DROP TABLE IF EXISTS " + Loader.plan(Names.split(name), List.of()).sql());
    } catch (SQLException e) {
      throw new IOException("Cannot remove " + name + ": " + e.getMessage(), e);
    }
  }

  /** The tables that were added. */
  public List<TableDefinition> tables() {
    return stored.values().stream()
        .filter(t -> !t.standard())
        .map(StoredTable::definition)
        .toList();
  }

  /** Every table, with those of TAP_SCHEMA last. */
  public List<StoredTable> storedTables() throws IOException {
    describe();
    return inOrder(stored);
  }

  public QueryLimits limits() {
    return limits;
  }

  /** What is wrong with a query, found without running it. */
  public List<AdqlException.Problem> check(String adql) {
    try {
      Translator.translate(adql, stored.values().stream().map(StoredTable::table).toList(), 1);
      return List.of();
    } catch (AdqlException e) {
      return e.problems();
    }
  }

  /**
   * Runs ADQL and returns at most so many rows, in memory, with their columns' metadata.
   *
   * @throws AdqlException if the query is wrong or costs too much
   */
  public StarTable query(String adql, long maxRows) throws IOException {
    try (QueryResult result = execute(adql, Map.of(), maxRows, limits.time());
        Cursor rows = result.getRowSequence()) {
      var table = new RowListStarTable(result);
      while (rows.next()) {
        table.addRow(rows.getRow());
      }
      return table;
    }
  }

  /**
   * Runs ADQL to its end, so that no failure is left for the reader. An interrupt stops it.
   *
   * @param uploads the tables of {@code TAP_UPLOAD}, which no other query sees
   * @throws AdqlException if the query is wrong or costs too much
   */
  public QueryResult execute(
      String adql, Map<String, IOSupplier<StarTable>> uploads, long maxRows, Duration time)
      throws IOException {
    try {
      DuckDBConnection connection = root.duplicate();
      try {
        List<Table> own = new ArrayList<>();
        for (var upload : uploads.entrySet()) {
          own.add(upload(connection, upload.getKey(), "upload_" + own.size(), upload.getValue()));
        }
        var translation = translate(adql, own, Math.min(maxRows, Long.MAX_VALUE - 1) + 1);
        long found =
            watchdog.execute(
                connection,
                "CREATE TEMP TABLE " + QueryResult.TABLE + " AS " + translation.sql(),
                time);
        return new QueryResult(connection, translation.columns(), found, maxRows);
      } catch (SQLException | IOException | RuntimeException e) {
        connection.close();
        throw e;
      }
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  @Override
  public void close() {
    watchdog.close();
    try {
      root.close();
    } catch (SQLException e) {
      throw new IllegalStateException("Cannot close DuckDB", e);
    }
  }

  private Table upload(
      DuckDBConnection connection, String name, String sql, IOSupplier<StarTable> source)
      throws SQLException, IOException {
    uploadsInHeap.acquireUninterruptibly();
    try (StarTable rows = source.get()) {
      return new Loader(connection).temporary(plan(List.of(UPLOAD_SCHEMA, name), rows), sql, rows);
    } finally {
      uploadsInHeap.release();
    }
  }

  private Translator.Translation translate(String adql, List<Table> uploads, long maxRows)
      throws IOException {
    Supplier<List<Table>> tables =
        () ->
            Stream.concat(uploads.stream(), stored.values().stream().map(StoredTable::table))
                .toList();
    var translation = Translator.translate(adql, tables.get(), maxRows);
    if (!translation.sql().contains(Names.delimited(TapSchema.NAME))) {
      return translation;
    }
    describe();
    return Translator.translate(adql, tables.get(), maxRows);
  }

  private AdqlException explained(SQLException failure) {
    String first = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    var explained =
        new AdqlException(
            first.contains("Out of Memory") || first.contains("failed to allocate")
                ? "The query was stopped: it needs more memory than the limit of %d MB leaves. Ask for fewer rows or columns."
                    .formatted(limits.memoryBytes() >> 20)
                : "The query failed. " + first);
    explained.initCause(failure);
    return explained;
  }

  /** Brings TAP_SCHEMA up to date. That waits until it is read, to keep loading quick. */
  private void describe() throws IOException {
    if (described == stored) {
      return;
    }
    synchronized (this) {
      // A second round records any columns of TAP_SCHEMA that the first found to hold Unicode.
      List<List<Type>> before = List.of();
      while (described != stored && !before.equals(standardTypes())) {
        before = standardTypes();
        Iterator<RowListStarTable> rows = TapSchema.rows(inOrder(stored)).iterator();
        for (TableDefinition table : TapSchema.DEFINITIONS) {
          put(table, rows.next());
        }
      }
      described = stored;
    }
  }

  private List<List<Type>> standardTypes() {
    return stored.values().stream()
        .filter(StoredTable::standard)
        .map(t -> t.table().columns().stream().map(TypedColumn::type).toList())
        .toList();
  }

  private synchronized void store(TableDefinition table, Making making) throws IOException {
    try (DuckDBConnection connection = root.duplicate()) {
      publish(
          table.name(), new StoredTable(table, making.make(new Loader(connection), plan(table))));
    } catch (SQLException e) {
      throw new IOException("Cannot load " + table.name() + ": " + e.getMessage(), e);
    }
  }

  private void publish(String name, @Nullable StoredTable table) {
    Map<String, StoredTable> next = new LinkedHashMap<>(stored);
    next.compute(Names.join(Names.split(name)).toLowerCase(Locale.ROOT), (key, old) -> table);
    stored = next;
  }

  private static Table copy(Loader loader, Table plan, StarTable rows)
      throws SQLException, IOException {
    Table staged = loader.temporary(plan(plan.path(), rows), "staged", rows);
    return loader.replace(plan, "SELECT * FROM " + staged.sql());
  }

  private static Table plan(TableDefinition table) {
    return Loader.plan(Names.split(table.name()), table.columns());
  }

  private static Table plan(List<String> path, StarTable rows) {
    return Loader.plan(path, List.of(Tables.getColumnInfos(rows)));
  }

  private static List<StoredTable> inOrder(Map<String, StoredTable> tables) {
    return tables.values().stream().sorted(Comparator.comparing(StoredTable::standard)).toList();
  }

  private static String list(List<Path> paths) {
    return paths.stream()
        .map(path -> Names.literal(path.toAbsolutePath().normalize().toString()))
        .collect(Collectors.joining(", ", "[", "]"));
  }
}
