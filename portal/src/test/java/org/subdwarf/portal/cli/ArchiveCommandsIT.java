package org.subdwarf.portal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.portal.Subdwarf;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.FakeService;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

class ArchiveCommandsIT {
  @TempDir private static Path folder;
  private static Path sky;

  @BeforeAll
  static void generate() throws IOException {
    sky = folder.resolve("sky");
    DemoSky.generate(sky, 1, 200);
  }

  @Test
  void doctorPassesAHealthyArchive() {
    assertThat(Subdwarf.run("doctor", "--archive", sky).output())
        .contains(
            "ok   Gaia selection",
            "ok   SDSS match",
            "ok   SIMBAD jobs",
            "a range request: honoured",
            "ok   Model and GPU",
            "Every part works")
        .doesNotContain("WARN", "FAIL");
  }

  @Test
  void doctorNamesAWrongQuery() {
    Command doctor =
        Subdwarf.run(
            "doctor",
            "--archive",
            sky,
            "--set",
            "gaia.by-id=SELECT source_id FROM gaiadr3.gaia_source");
    assertThat(doctor.exit()).isEqualTo(1);
    assertThat(doctor.out())
        .contains("FAIL Gaia by id", "gaia.by-id has no column ra", "ok   Gaia selection");
  }

  @Test
  void doctorPointsToWhatWorksOffline() throws IOException {
    List<Object> words = new ArrayList<>(List.of("doctor"));
    for (Map.Entry<String, String> setting : Settings.defaults().all().entrySet()) {
      if (setting.getValue().matches("https?://(?!localhost).*")) {
        words.add("--set=" + setting.getKey() + "=" + FakeService.closedPort());
      }
    }
    Command doctor = Subdwarf.run(words.toArray());
    assertThat(doctor.exit()).isEqualTo(1);
    assertThat(doctor.out())
        .contains(
            "FAIL Gaia selection", "FAIL Frames", "cannot be reached", "subdwarf demo", "--frames");
  }

  @Test
  void fetchSampleWritesALabelledCube() throws IOException {
    Path file = folder.resolve("sample.fits");
    Subdwarf.run(
            "fetch-sample",
            "--archive",
            sky,
            "--data",
            folder.resolve("data"),
            "--per-class",
            2,
            "-o",
            file)
        .output();
    try (Cube cube = Cube.open(file)) {
      StarTable table = cube.table().orElseThrow();
      assertThat(cube.simulated()).isTrue();
      assertThat(table.getRowCount()).isEqualTo(cube.size());
      assertThat(Tables.getColumnInfos(table))
          .extracting(ColumnInfo::getName)
          .startsWith("label", "objid", "ra", "dec", "source_id", "parallax");
      Map<Object, Integer> census = new HashMap<>();
      Set<Object> objects = new HashSet<>();
      for (int row = 0; row < cube.size(); row++) {
        census.merge(table.getCell(row, 0), 1, Integer::sum);
        assertThat(objects.add(table.getCell(row, 1))).isTrue();
      }
      assertThat(census).containsKeys("hot_subdwarf", "bhb", "wd", "b", "a");
      census.remove("hot_subdwarf");
      assertThat(census.values()).allMatch(count -> count <= 2);
    }
  }

  @Test
  void recoveryReportsEachCatalogue() {
    Path results = folder.resolve("results.csv");
    Subdwarf.run("search", "--archive", sky, "--data", folder.resolve("data"), "-o", results)
        .output();
    assertThat(Subdwarf.run("recovery", results, "--archive", sky).output())
        .contains("simulated", "Geier 2017", "Geier 2020")
        .containsPattern("Culpan 2022 +[1-9]\\d* +[1-9]\\d* \\(\\d+%\\) +[1-9]");
  }
}
