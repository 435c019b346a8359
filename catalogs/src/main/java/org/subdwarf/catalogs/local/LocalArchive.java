package org.subdwarf.catalogs.local;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.subdwarf.catalogs.novelty.Published;
import org.subdwarf.catalogs.services.Connections;
import org.subdwarf.catalogs.services.Tap;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.db.QueryLimits;
import org.subdwarf.vo.db.TableDefinition;
import org.subdwarf.vo.http.WebClient;
import org.subdwarf.vo.table.ParquetFiles;
import org.subdwarf.vo.tap.LoopbackServer;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/** An {@link ArchiveFolder} served on loopback. Its tables load while the caller gets on. */
public final class LocalArchive implements AutoCloseable {
  private static final Pattern TABLE_FILE =
      Pattern.compile("([^.].*)\\.(parquet|vot|fits|ecsv|csv)");

  private final ArchiveFolder folder;
  private final ArchiveFolder.Marker marker;
  private final Map<String, Path> tables;
  private final CompletableFuture<Database> database;
  private final LoopbackServer server;

  private LocalArchive(ArchiveFolder given, Settings settings) throws IOException {
    marker = given.marker();
    folder = new ArchiveFolder(given.root().toRealPath());
    tables = tableFiles(folder.tables());
    QueryLimits limits =
        new QueryLimits(
            Connections.seconds(settings, "tap.job-seconds"),
            (long) settings.integer("local.memory-mb") << 20);
    database =
        CompletableFuture.supplyAsync(
            () -> load(limits),
            work -> Thread.ofPlatform().name("local-archive").daemon().start(work));
    server =
        LoopbackServer.start(
            database::join, Files.isDirectory(folder.frames()) ? folder.frames() : null);
  }

  public static LocalArchive serve(ArchiveFolder folder, Settings settings) throws IOException {
    return new LocalArchive(folder, settings);
  }

  public ArchiveFolder folder() {
    return folder;
  }

  public ArchiveFolder.Marker marker() {
    return marker;
  }

  /** Tells this archive from others, and from an earlier one in the same folder. */
  public String identity() {
    return marker.id() == null ? folder.root() + "\n" + marker : marker.toString();
  }

  /** The settings with every address replaced, so that no request can leave the machine. */
  public Settings pointAtItself(Settings settings) {
    Map<String, String> changes = new HashMap<>();
    for (String key : List.of("gaia.urls", "vizier.urls", "simbad.urls")) {
      changes.put(key, server.url() + "tap");
    }
    changes.put("skyserver.urls", "");
    changes.put("sesame.urls", "");
    changes.put("frames.url", server.url() + "files/{run}/{camcol}/{name}");
    changes.put("http.attempts", "1");
    changes.put("http.silence-seconds", settings.text("tap.job-seconds"));
    changes.put("tap.connections", "8");
    changes.put("tap.sync-stars", Integer.toString(Tap.LARGE));
    changes.put("gaia.slices", "1");
    changes.put("gaia.sample-share", "1");
    for (Published catalogue : Published.values()) {
      String source = settings.text(catalogue.setting());
      if (Published.isQuery(source) && tables.keySet().stream().noneMatch(source::contains)) {
        changes.put(catalogue.setting(), "");
      }
    }
    return settings.with(changes);
  }

  /** Waits for the tables; throws InputException if one is unusable. */
  public void awaitTables() throws IOException {
    try {
      database.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted");
    } catch (ExecutionException e) {
      throw WebClient.rethrown(e);
    }
  }

  /** A file's path is its table's name. One with slashes is VizieR's, which ADQL quotes. */
  private static Map<String, Path> tableFiles(Path root) throws IOException {
    if (!Files.isDirectory(root)) {
      throw new InputException("The local archive has no folder " + root + ".");
    }
    Map<String, Path> tables = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Matcher parts = TABLE_FILE.matcher(root.relativize(file).toString().replace('\\', '/'));
        if (parts.matches()) {
          String name = parts.group(1).contains("/") ? '"' + parts.group(1) + '"' : parts.group(1);
          if (tables.put(name, file.toRealPath()) != null) {
            throw new InputException(
                root + " has two files for the table " + name + ". Remove one.");
          }
        }
      }
    }
    return tables;
  }

  private Database load(QueryLimits limits) {
    Database loaded =
        new Database(tables.values().stream().map(Path::getParent).distinct().toList(), limits);
    for (Map.Entry<String, Path> table : tables.entrySet()) {
      Path file = table.getValue();
      try {
        if (file.toString().endsWith(".parquet")) {
          loaded.load(definition(table.getKey(), ParquetFiles.metadata(file)), List.of(file));
        } else {
          StarTable rows = TableReader.read(file);
          loaded.put(definition(table.getKey(), rows), rows);
        }
      } catch (IOException | InputException e) {
        loaded.close();
        throw new InputException(
            "Cannot use the archive's table " + file + ": " + e.getMessage(), e);
      }
    }
    return loaded;
  }

  private static TableDefinition definition(String name, StarTable columns) {
    return new TableDefinition(name, "", List.of(Tables.getColumnInfos(columns)), List.of());
  }

  @Override
  public void close() {
    try {
      server.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      database.thenAccept(Database::close).exceptionally(neverLoaded -> null).join();
    }
  }
}
