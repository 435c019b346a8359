package org.subdwarf.vo.adql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.db.Stars;
import org.subdwarf.vo.db.TableDefinition;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

class LanguageTest {
  private static Database database;

  @BeforeAll
  static void open() throws IOException {
    database = Stars.database();
  }

  @AfterAll
  static void close() {
    database.close();
  }

  @ParameterizedTest
  @CsvFileSource(resources = "answers.txt", delimiterString = "=>", quoteCharacter = '`')
  void answers(String adql, String rows) throws IOException {
    assertThat(Stars.text(database.query(adql, 100))).as(adql).isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "refusals.txt", delimiterString = "=>", quoteCharacter = '`')
  void refuses(String adql, String message) {
    assertThatThrownBy(() -> database.query(adql, 100), adql)
        .isInstanceOf(AdqlException.class)
        .hasMessageContaining(message);
  }

  /** Each holds in all 4,096 rows, unless RAND is drawn a second time. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "RAND() NOT BETWEEN 0.6 AND 0.4",
        "RAND() BETWEEN 0 AND (SELECT COUNT(*) FROM notes)",
        "POWER(RAND(), (SELECT MIN(id) FROM notes WHERE id >= a.id)) < 1",
        "COALESCE(SQRT(RAND() - 0.5), 0) < 1",
        "COALESCE(1 / FLOOR(2 * RAND()), 1) = 1",
        "COALESCE(NULLIF(FLOOR(2 * RAND()), 0), 1) = 1",
        "CASE FLOOR(2 * RAND()) WHEN 0 THEN 1 WHEN 1 THEN a.id END > 0",
        "ROUND(DISTANCE(POINT(360 * RAND(), 0), POINT(a.ra, 90)), 6) = 90",
        "1 = CONTAINS(POINT('ICRS', a.ra, a.dec), CIRCLE('ICRS', a.ra, a.dec + RAND() / 20, 0.06))",
        "'x' || FLOOR(RAND()) LIKE 'x0%'"
      })
  void drawsARandomOperandOnce(String condition) throws IOException {
    String rows = " FROM stars a, stars b, stars c, stars d, stars e, stars f";
    String counted = "SELECT SUM(CASE WHEN " + condition + " THEN 1 END)" + rows;
    assertThat(Stars.text(database.query(counted, 1))).isEqualTo("4096");
    assertThat(Stars.text(database.query("SELECT COUNT(*)" + rows + " WHERE " + condition, 1)))
        .isEqualTo("4096");
  }

  @Test
  void drawsAnewForEachRow() throws IOException {
    String adql = "SELECT COUNT(DISTINCT SQRT(RAND())) FROM stars a, stars b";
    assertThat(Stars.text(database.query(adql, 1))).isEqualTo("16");
  }

  @Test
  void reportsEveryUnknownNameWithItsPlace() {
    assertThat(database.check("SELECT nme,\n  s.sourceid FROM sky.stars AS s"))
        .containsExactly(
            new AdqlException.Problem(1, 8, "There is no column nme. Did you mean name?"),
            new AdqlException.Problem(
                2, 3, "There is no column sourceid. Did you mean source_id?"));
  }

  @Test
  void resultsKeepMetadataAndHaveDistinctNames() throws IOException {
    StarTable table =
        database.query(
            "SELECT q.ra AS \"R.A.\", id, id, DISTANCE(ra, dec, 0, 0), ra + 1 FROM (SELECT * FROM stars) q",
            0);
    assertThat(Tables.getColumnInfos(table))
        .extracting(ColumnInfo::getName)
        .containsExactly("R.A.", "id", "id_2", "distance", "expr");
    assertThat(Tables.getColumnInfos(table))
        .extracting(ColumnInfo::getUnitString)
        .containsExactly("deg", null, null, "deg", null);
    assertThat(table.getColumnInfo(0).getUCD()).isEqualTo(TableDefinition.MAIN_RA);
  }

  @Test
  void takesLongListsAndDeepBrackets() throws IOException {
    String ids =
        IntStream.range(3, 20_000).mapToObj(Integer::toString).collect(Collectors.joining(","));
    String terms =
        IntStream.range(3, 2_000).mapToObj(i -> "id = " + i).collect(Collectors.joining(" OR "));
    for (String condition :
        List.of(
            "id IN (" + ids + ")",
            terms,
            "(".repeat(49) + "id > 2" + ")".repeat(49),
            "id" + " + 1".repeat(100) + " > 102",
            "ABS(".repeat(49) + "id" + ")".repeat(49) + " > 2")) {
      assertThat(Stars.text(database.query("SELECT COUNT(*) FROM stars WHERE " + condition, 1)))
          .isEqualTo("2");
    }
    String nested =
        "SELECT * FROM (".repeat(49)
            + "SELECT TOP 1 id FROM stars ORDER BY id"
            + ") AS q".repeat(49);
    assertThat(Stars.text(database.query(nested, 1))).isEqualTo("1");
  }

  @Test
  void commonTablesCannotDoubleWithoutEnd() throws IOException {
    IntFunction<String> chain =
        length ->
            IntStream.range(0, length)
                .mapToObj(i ->
                    ", a%d AS (SELECT id FROM a%d x JOIN a%2$d y USING (id))".formatted(i + 1, i))
                .collect(
                    Collectors.joining(
                        "",
                        "WITH a0 AS (SELECT id FROM stars)",
                        " SELECT COUNT(*) FROM a" + length));
    assertThat(Stars.text(database.query(chain.apply(4), 1))).isEqualTo("4");
    assertThatThrownBy(() -> database.query(chain.apply(12), 1))
        .hasMessageContaining("too complex");
  }

  @Test
  void refusesWhatIsTooLongOrTooDeep() {
    Map.of(
            "(".repeat(10_000) + "1" + ")".repeat(10_000), "nested 50 deep",
            "LOG(".repeat(40) + "ra" + ")".repeat(40), "too complex",
            "(".repeat(9) + "ra" + (" + ra".repeat(90) + ")").repeat(9), "too complex",
            "1" + " + 1".repeat(5000), "100 operators",
            "'" + "x".repeat(5000) + "'", "4096 characters",
            "name || '" + "x".repeat(4000) + "' || '" + "x".repeat(4000) + "'", "4096 bytes",
            "1" + " ".repeat(1_000_000), "the limit is 1000000",
            "1 FROM stars UNION SELECT ".repeat(70) + "1", "64 tables")
        .forEach((item, message) ->
            assertThatThrownBy(() -> database.query("SELECT " + item + " FROM stars", 9))
                .hasMessageContaining(message));
  }
}
