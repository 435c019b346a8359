package org.subdwarf.vo.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.vo.adql.AdqlException;
import org.subdwarf.vo.table.ParquetFiles;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.Tables;

class DatabaseTest {
  private static final String ENDLESS =
      "SELECT SUM(SIN(a.ra + b.ra + c.ra)) FROM many a, many b, many c";

  @TempDir private Path folder;
  private Path open;
  private Database database;

  private static TableDefinition definition(String name, ColumnInfo... more) {
    return new TableDefinition(
        name, "", List.of(Tables.getColumnInfos(Stars.positions(more))), List.of());
  }

  @BeforeEach
  void start() throws IOException {
    open = Files.createDirectory(folder.resolve("it's [open]"));
    database = new Database(List.of(open), new QueryLimits(Duration.ofMinutes(1), 100 << 20));
    database.derive(
        definition("many"),
        "SELECT i AS id, i / 100 AS ra, i % 90 AS dec FROM range(10000) AS r(i)");
  }

  @AfterEach
  void stop() {
    database.close();
  }

  private String rows(String adql) throws IOException {
    return Stars.text(database.query(adql, 100));
  }

  @Test
  void loadsParquetByNameFromItsOwnFoldersOnly() throws IOException {
    var stars = Stars.positions();
    stars.addRow(new Object[] {1L, 2.0, Double.NaN});
    for (Path file : List.of(open.resolve("a.parquet"), folder.resolve("private.parquet"))) {
      ParquetFiles.write(stars, file);
    }
    TableDefinition table = definition("cat.order", new ColumnInfo("later", String.class, ""));
    database.load(table, List.of(open.resolve("a.parquet")));
    assertThatThrownBy(() -> database.load(table, List.of(folder.resolve("private.parquet"))))
        .hasMessageContaining("Permission");
    assertThat(rows("SELECT * FROM cat.\"order\"")).isEqualTo("1,2.0,null,null");
    String listed = "SELECT table_name FROM TAP_SCHEMA.tables WHERE schema_name = 'cat'";
    assertThat(rows(listed)).isEqualTo("cat.\"order\"");
    database.remove("cat.order");
    assertThat(rows(listed)).isEmpty();
  }

  @Test
  void loadsParquetColumnsWhoseNamesDifferOnlyInCase() throws IOException {
    ColumnInfo[] magnitudes =
        Stream.of("gmag", "Gmag", "GMAG")
            .map(name -> new ColumnInfo(name, Double.class, ""))
            .toArray(ColumnInfo[]::new);
    var stars = Stars.positions(magnitudes);
    stars.addRow(new Object[] {1L, 2.0, 3.0, 17.5, 17.25, 4.5});
    Path file = open.resolve("a.parquet");
    ParquetFiles.write(stars, file);
    database.load(definition("vizier", magnitudes), List.of(file));
    assertThat(rows("SELECT gmag, Gmag, GMAG FROM vizier")).isEqualTo("17.5,17.25,4.5");
  }

  @Test
  void aSlowQueryIsStopped() throws IOException {
    assertThatThrownBy(() -> database.execute(ENDLESS, Map.of(), 1, Duration.ofSeconds(1)))
        .hasMessageContaining("time limit of 1 s");
    assertThat(rows("SELECT COUNT(*) FROM many")).isEqualTo("10000");
  }

  @Test
  void anInterruptStopsAQuery() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> rows(ENDLESS)).isInstanceOf(InterruptedIOException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aHungryQueryIsStopped() throws IOException {
    for (String adql :
        List.of(
            "SELECT * FROM many a, many b",
            "SELECT COUNT(DISTINCT a.id * 10000 + b.id) FROM many a, many b")) {
      assertThatThrownBy(
              () -> database.execute(adql, Map.of(), Long.MAX_VALUE, Duration.ofMinutes(1)))
          .isInstanceOf(AdqlException.class)
          .hasMessageContaining("limit of 100 MB");
    }
    assertThat(rows("SELECT COUNT(*) FROM many")).isEqualTo("10000");
  }

  @Test
  void aLargeResultKeepsItsOrder() throws IOException {
    String adql =
        "SELECT a.id * 30 + b.id AS n FROM many a, many b WHERE b.id < 30 ORDER BY n DESC";
    try (QueryResult result = database.execute(adql, Map.of(), 10_000_000, Duration.ofMinutes(1));
        Cursor rows = result.getRowSequence()) {
      long expected = 300_000;
      while (rows.next() && rows.getLong(0) == expected - 1) {
        expected--;
      }
      assertThat(expected).isZero();
    }
  }

  @Test
  void queriesSeeATableWholeWhileItIsReplaced() throws IOException {
    CompletableFuture<Void> changes =
        CompletableFuture.runAsync(() -> {
          for (int i = 0; i < 20; i++) {
            String sql = "SELECT " + i + " AS id FROM range(10000)";
            Uncheck.run(() -> database.derive(definition("many"), sql));
          }
        });
    do {
      assertThat(rows("SELECT COUNT(*), COUNT(DISTINCT id) FROM many"))
          .isIn("10000,1", "10000,10000");
    } while (!changes.isDone());
    changes.join();
  }
}
