package org.subdwarf.vo.adql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.db.QueryLimits;
import org.subdwarf.vo.db.Stars;
import org.subdwarf.vo.db.StoredTable;
import org.subdwarf.vo.sky.SkyPosition;
import org.subdwarf.vo.table.TableFormat;
import uk.ac.starlink.table.StarTable;

/** Compares queries with brute force, on seeded stars that crowd the poles and RA 0. */
class GeometryTest {
  private static final List<SkyPosition> STARS = positions(new Random(1), 1500);
  private static final List<SkyPosition> TARGETS = positions(new Random(2), 200);
  private static Database database;

  private static List<SkyPosition> positions(Random random, int count) {
    return Stream.generate(
            () -> {
              double offset = Math.pow(10, random.nextDouble(-4, 1));
              double sign = random.nextBoolean() ? 1 : -1;
              return switch (random.nextInt(3)) {
                case 0 -> new SkyPosition(random.nextDouble(360), sign * (90 - offset));
                case 1 -> new SkyPosition(sign * offset, offset * random.nextDouble(-1, 1));
                default ->
                    new SkyPosition(
                        random.nextDouble(360),
                        Math.toDegrees(Math.asin(random.nextDouble(-1, 1))));
              };
            })
        .limit(count)
        .toList();
  }

  @BeforeAll
  static void open() throws IOException {
    database = new Database(List.of(), new QueryLimits(Duration.ofMinutes(1), 512 << 20));
    for (var named : Map.of("s", STARS, "t", TARGETS).entrySet()) {
      var table = Stars.positions();
      named
          .getValue()
          .forEach(p -> table.addRow(new Object[] {table.getRowCount(), p.raDeg(), p.decDeg()}));
      table.addRow(new Object[] {-1L, null, null});
      Stars.put(database, named.getKey(), table);
    }
  }

  @AfterAll
  static void close() {
    database.close();
  }

  private static String rows(String adql) throws IOException {
    return Stars.text(database.query(adql, 1_000_000));
  }

  private static String ids(Predicate<SkyPosition> test) {
    return IntStream.range(0, STARS.size())
        .filter(i -> test.test(STARS.get(i)))
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(";"));
  }

  @Test
  void cones() throws IOException {
    var random = new Random(3);
    for (SkyPosition centre :
        Stream.concat(Stream.of(new SkyPosition(0, 90)), TARGETS.stream().limit(80)).toList()) {
      double radius = Math.pow(10, random.nextDouble(-4, 2.26));
      String contains =
          "CONTAINS(POINT(ra, dec), CIRCLE(%s, %s, %s))"
              .formatted(centre.raDeg(), centre.decDeg(), radius);
      assertThat(rows("SELECT id FROM s WHERE 1 = " + contains + " ORDER BY id"))
          .isEqualTo(ids(p -> centre.separationDeg(p) <= radius));
      assertThat(rows("SELECT id FROM s WHERE NOT 1 = " + contains + " ORDER BY id"))
          .isEqualTo(ids(p -> centre.separationDeg(p) > radius));
    }
  }

  @Test
  void distancesUpToTheAntipode() throws IOException {
    StarTable all =
        database.query("SELECT id, DISTANCE(ra, dec, 180, 0) FROM s WHERE id >= 0", 9999);
    for (int row = 0; row < STARS.size(); row++) {
      double expected =
          STARS.get(((Long) all.getCell(row, 0)).intValue()).separationDeg(new SkyPosition(180, 0));
      assertThat((Double) all.getCell(row, 1)).isCloseTo(expected, within(1e-11));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.0003, 0.01, 3})
  void crossMatchesInEveryKindOfJoin(double radius) throws IOException {
    List<String> pairs = new ArrayList<>();
    List<String> alone = new ArrayList<>(List.of("-1,null"));
    for (int t = 0; t < TARGETS.size(); t++) {
      SkyPosition target = TARGETS.get(t);
      String found = ids(p -> target.separationDeg(p) <= radius);
      for (String s : found.split(";")) {
        (s.isEmpty() ? alone : pairs).add(t + "," + (s.isEmpty() ? "null" : s));
      }
    }
    assertThat(pairs).hasSizeGreaterThan(100);
    String near = "1 = CONTAINS(POINT(s.ra, s.dec), CIRCLE(t.ra, t.dec, " + radius + "))";
    for (String from :
        List.of(
            "t JOIN s ON " + near,
            "s, t WHERE " + radius + " > DISTANCE(t.ra, t.dec, s.ra, s.dec) AND " + near,
            "t LEFT JOIN s ON s.id >= 0 WHERE " + near,
            "t JOIN s ON DISTANCE(t.ra, t.dec + 0, s.ra, s.dec) < " + radius,
            "t JOIN s ON DISTANCE(t.ra, t.dec, s.ra, s.dec) < " + radius + " + 0 * t.id")) {
      assertThat(rows("SELECT t.id, s.id FROM " + from + " ORDER BY 1, 2"))
          .as(from)
          .isEqualTo(String.join(";", pairs));
    }
    List<String> outer = Stream.concat(pairs.stream(), alone.stream()).sorted().toList();
    for (String from :
        List.of(
            "t LEFT JOIN s ON " + near,
            "s RIGHT JOIN t ON " + near,
            "t FULL JOIN s ON " + near + " WHERE t.id IS NOT NULL")) {
      assertThat(Stream.of(rows("SELECT t.id, s.id FROM " + from).split(";")).sorted().toList())
          .as(from)
          .isEqualTo(outer);
    }
    assertThat(
            rows(
                "SELECT id, NULL FROM t WHERE NOT EXISTS (SELECT * FROM s WHERE "
                    + near
                    + ") ORDER BY id"))
        .isEqualTo(String.join(";", alone));
  }

  @Test
  void conesAndCrossMatchesUseDeclination() throws IOException {
    List<Table> tables = database.storedTables().stream().map(StoredTable::table).toList();
    assertThat(
            Translator.translate("SELECT id FROM s WHERE DISTANCE(1, 2, ra, dec) < 3", tables, 1)
                .sql())
        .contains("\"dec\" >= ");
    assertThat(
            Translator.translate(
                    "SELECT s.id FROM s, t WHERE DISTANCE(s.ra, s.dec, t.ra, t.dec) < 1./3600",
                    tables,
                    1)
                .sql())
        .containsPattern("unnest[^*]* FROM \"t\"");
  }

  /** Great circles are straight in the gnomonic projection, where a plane polygon is the oracle. */
  @Test
  void polygonsInEitherDirection() throws IOException {
    var random = new Random(5);
    for (SkyPosition centre : TARGETS.subList(0, 60)) {
      double sizeDeg = Math.pow(10, random.nextDouble(-3, 1.8));
      int corners = random.nextInt(4, 9);
      int turn = random.nextBoolean() ? 1 : -1;
      var flat = new Path2D.Double();
      var vertices = new StringJoiner(", ");
      for (int i = 0; i < corners; i++) {
        SkyPosition vertex =
            away(
                centre,
                sizeDeg * random.nextDouble(0.2, 1),
                turn * 2 * Math.PI * (i + random.nextDouble(0.8)) / corners);
        vertices.add(vertex.raDeg() + ", " + vertex.decDeg());
        double[] xy = project(centre, vertex);
        if (i == 0) {
          flat.moveTo(xy[0], xy[1]);
        }
        flat.lineTo(xy[0], xy[1]);
      }
      assertThat(
              rows(
                  "SELECT id FROM s WHERE 1 = CONTAINS(POINT(ra, dec), POLYGON("
                      + vertices
                      + ")) ORDER BY id"))
          .isEqualTo(
              ids(p ->
                  centre.separationDeg(p) < 89
                      && flat.contains(project(centre, p)[0], project(centre, p)[1])));
    }
  }

  private static SkyPosition away(SkyPosition from, double distanceDeg, double bearing) {
    double dec = Math.toRadians(from.decDeg());
    double d = Math.toRadians(distanceDeg);
    double east = Math.sin(d) * Math.sin(bearing);
    double out = Math.cos(dec) * Math.cos(d) - Math.sin(dec) * Math.sin(d) * Math.cos(bearing);
    double up = Math.sin(dec) * Math.cos(d) + Math.cos(dec) * Math.sin(d) * Math.cos(bearing);
    return new SkyPosition(
        from.raDeg() + Math.toDegrees(Math.atan2(east, out)),
        Math.toDegrees(Math.atan2(up, Math.hypot(east, out))));
  }

  private static double[] project(SkyPosition centre, SkyPosition p) {
    double dec0 = Math.toRadians(centre.decDeg());
    double dec = Math.toRadians(p.decDeg());
    double ra = Math.toRadians(p.raDeg() - centre.raDeg());
    double depth = Math.cos(Math.toRadians(centre.separationDeg(p)));
    return new double[] {
      Math.cos(dec) * Math.sin(ra) / depth,
      (Math.cos(dec0) * Math.sin(dec) - Math.sin(dec0) * Math.cos(dec) * Math.cos(ra)) / depth
    };
  }

  @Test
  void healpixIndicesAreThoseOfStilts(@TempDir Path folder) throws IOException {
    String stilts = Outside.program("stilts");
    Path file = folder.resolve("cells.vot");
    try (OutputStream out = Files.newOutputStream(file)) {
      String adql =
          "SELECT s.ra, s.dec, t.id AS k, ivo_healpix_index(t.id, s.ra, s.dec) AS cell FROM s, t WHERE s.id >= 0 AND t.id IN (0, 1, 5, 12, 20)";
      TableFormat.VOTABLE.write(database.query(adql, 9999), out);
    }
    String agreeing = "cmd=select 'cell == healpixNestIndex((int) k, ra, dec)'";
    assertThat(Command.run(stilts, "tpipe", "in=" + file, agreeing, "omode=count").output())
        .contains("rows: " + 5 * STARS.size());
  }
}
