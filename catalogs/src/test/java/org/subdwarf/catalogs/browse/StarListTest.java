package org.subdwarf.catalogs.browse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.catalogs.catalogue.Catalogue;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.vetting.Decision;
import org.subdwarf.catalogs.vetting.Vetting;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableFormat;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.StarTable;

class StarListTest {
  private static final User ALICE = new User("alice");
  private static final String TITLE = "50% \\input{x}\n\\bye ^^M\\bye";

  @TempDir static Path folder;
  private static MadeRuns runs;
  private static Catalogue catalogue;
  private static StarLists lists;
  private static List<StarRow> searched;
  private static List<StarRow> candidates;

  @BeforeAll
  static void makeRuns() throws IOException {
    runs = new MadeRuns(folder.resolve("data"));
    searched = runs.search("a1", TITLE, 60);
    candidates = searched.stream().filter(star -> star.is(Column.CANDIDATE)).toList();
    runs.list("b2", ALICE, 8);
    var vetting = new Vetting(runs.data, runs.store);
    vetting.add(candidates.get(0), Decision.ACCEPT, "=1+1", ALICE);
    vetting.add(candidates.get(1), Decision.WHITE_DWARF, "", ALICE);
    vetting.add(candidates.get(2), Decision.UNSURE, "", ALICE);
    vetting.add(candidates.get(3), Decision.BAD_IMAGE, "", ALICE);
    catalogue = Catalogue.withPrivateRuns(runs.data, Settings.defaults());
    lists = new StarLists(catalogue, runs.store, vetting);
  }

  @AfterAll
  static void close() {
    catalogue.close();
  }

  @Test
  void eachFilterKeepsTheStarsThatItSays() throws IOException {
    Map<String, Predicate<StarRow>> filters = new LinkedHashMap<>();
    filters.put("run=a1", star -> true);
    filters.put("show=high", star -> star.is(Column.HIGH_CONFIDENCE));
    filters.put("p=0.65..", star -> Quantity.P.of(star) > 0.65);
    filters.put("u_g=-0.35..0.25", star -> Math.abs(Quantity.U_G.of(star) + 0.05) < 0.3);
    filters.put("ra=300..40", star -> (star.number(Column.RA) + 60) % 360 < 100);
    filters.put("flags=none", star -> star.flags().isEmpty());
    filters.put("flags=blended", star -> star.flags().contains(Flag.BLENDED));
    filters.put("novelty=new,known", star -> star.text(Column.NOVELTY).matches("new|known"));
    filters.put("vetting=rejected", star -> Set.of(1, 3).contains(candidates.indexOf(star)));
    filters.put("vetting=unvetted,accepted", star -> !candidates.subList(1, 4).contains(star));
    filters.put(
        "subset=" + lists.keepSubset(ids(candidates.subList(5, 7))),
        candidates.subList(5, 7)::contains);

    for (var filter : filters.entrySet()) {
      List<String> expected = ids(candidates.stream().filter(filter.getValue()).toList());
      StarList list = list(filter.getKey(), ALICE);
      assertThat(ids(list.page(0, 100)))
          .as(filter.getKey())
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(expected);
      assertThat(list.counts().stars()).isEqualTo(expected.size());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-p", "u_g", "-flags", "source_id", "-dec"})
  void aStarsPlaceIsItsPlaceInThePages(String sort) throws IOException {
    StarList list = list("show=all&sort=" + sort, ALICE);
    List<StarRow> rows = new ArrayList<>(list.page(0, 25));
    rows.addAll(list.page(25, 100));

    assertThat(ids(rows)).containsExactlyInAnyOrderElementsOf(ids(searched));
    for (int i = 0; i < rows.size(); i += 3) {
      assertThat(list.placeOf(rows.get(i))).isEqualTo(new StarList.Place(i, true, rows.size()));
    }
  }

  @Test
  void aPlottedPointLeadsBackToItsStar() throws IOException {
    StarList list = list("", ALICE);
    float[] points = list.points(Plane.SKY);

    assertThat(points).hasSize(3 * candidates.size());
    StarRow star = list.nearest(Plane.SKY, points[0], points[1]).orElseThrow();
    assertThat((float) star.number(Column.RA)).isEqualTo(points[0]);
    assertThat(points[2]).isEqualTo(star.is(Column.HIGH_CONFIDENCE) ? 2 : 1);
  }

  @Test
  void aListIsSeenByOthersOnlyWhileItIsPublished() throws IOException {
    User bob = new User("bob");
    assertThat(list("run=b2&show=all", ALICE).counts().stars()).isEqualTo(8);
    assertThat(list("show=all", bob).counts().stars()).isEqualTo(searched.size());
    assertThatThrownBy(() -> list("run=b2", bob)).hasMessage("There is no run b2.");

    runs.publish("b2");
    StarList open = list("run=b2", bob);
    assertThat(open.page(0, 10)).hasSize(6);
    runs.withdraw("b2");
    assertThatThrownBy(() -> open.page(0, 10)).hasMessage("There is no run b2.");
  }

  @ParameterizedTest
  @EnumSource(names = {"VOTABLE", "FITS", "ECSV", "PARQUET"})
  void aTableCarriesItsRowsInOrderAndItsProvenance(TableFormat format) throws IOException {
    StarList list = list("sort=g", ALICE);
    var bytes = new ByteArrayOutputStream();
    new Export(list, true).table(format, bytes);
    StarTable table =
        TableFiles.read(new ByteArrayInputStream(bytes.toByteArray()), TableLimits.DEFAULT);

    assertThat(StarRow.allOf(table))
        .extracting(star -> star.text(Column.ID) + star.text(Column.SOURCE_ID))
        .isEqualTo(
            list.page(0, 100).stream()
                .map(s -> s.text(Column.ID) + s.text(Column.SOURCE_ID))
                .toList());
    assertThat(table.getParameterByName("query").getValue().toString())
        .isEqualToIgnoringWhitespace(list.adql());
    assertThat(table.getParameterByName("model_hash").getValue()).hasToString("0123");
  }

  @Test
  void notesAreInertInASpreadsheetAndHiddenFromVisitors() throws IOException {
    assertThat(csv(ALICE)).contains(",accepted,accept,'=1+1");
    assertThat(csv(User.ANONYMOUS)).contains(",accepted,").doesNotContain("1+1");
  }

  @Test
  void aTitleStaysInLatexComments() throws IOException {
    var bytes = new ByteArrayOutputStream();
    new Export(list("", ALICE), true).latex(bytes);
    String latex = bytes.toString(StandardCharsets.UTF_8);

    assertThat(latex).contains("SIMULATED", "\\input{x}").doesNotContain("^^");
    assertThat(latex.lines().filter(line -> !line.startsWith("%")))
        .noneMatch(line -> line.contains("\\bye") || line.contains("\\input"))
        .filteredOn(line -> line.startsWith("J"))
        .hasSize(candidates.size())
        .noneMatch(line -> line.contains("_"));
  }

  @Test
  void theLabelledCubeHasOnlyStarsWhoseDecisionGivesAClass() throws IOException {
    Path file = folder.resolve("labelled.fits");
    try (OutputStream out = Files.newOutputStream(file)) {
      new Export(list("", ALICE), true).labelledCube(out);
    }

    try (Cube cube = Cube.open(file)) {
      StarTable table = cube.table().orElseThrow();
      Map<Float, Object> labels = new HashMap<>();
      for (int i = 0; i < cube.size(); i++) {
        labels.put(cube.stamp(i).pixels()[0], table.getCell(i, table.getColumnCount() - 1));
      }
      assertThat(labels).isEqualTo(Map.of(1f, "hot_subdwarf", 2f, "white_dwarf"));
      assertThat(cube.simulated()).isTrue();
    }
  }

  private static String csv(User user) throws IOException {
    var bytes = new ByteArrayOutputStream();
    new Export(list("vetting=accepted", user), true).table(TableFormat.CSV, bytes);
    return bytes.toString(StandardCharsets.UTF_8).replace("\"", "");
  }

  private static StarList list(String query, User user) throws IOException {
    return lists.of(Filter.parse(query), user);
  }

  private static List<String> ids(List<StarRow> stars) {
    return stars.stream().map(star -> star.text(Column.ID)).toList();
  }
}
