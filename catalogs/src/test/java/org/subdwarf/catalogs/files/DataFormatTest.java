package org.subdwarf.catalogs.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.catalogue.Catalogue;
import org.subdwarf.catalogs.catalogue.Imports;
import org.subdwarf.catalogs.frames.StampFile;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.vetting.Decision;
import org.subdwarf.catalogs.vetting.Reviews;
import org.subdwarf.catalogs.vetting.Vetting;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.testing.Command;
import uk.ac.starlink.table.Tables;

/** Every release must open the folder data-format-1, whose stars are simulated. Never remake it. */
class DataFormatTest {
  private static final User OWNER = new User("ann");

  @TempDir Path folder;

  @BeforeEach
  void copyTheFixture() throws IOException {
    PathUtils.copyDirectory(Path.of("src/test/resources/data-format-1"), folder);
  }

  @Test
  void opensTheRunsAndVettingOfVersion1() throws IOException {
    DataFolder data = DataFolder.open(folder, true);
    RunStore store = new RunStore(data);
    List<Run> runs = store.list(OWNER);
    assertThat(runs)
        .extracting(run -> run.plan().title())
        .containsExactly("A search", "A private list");
    assertThat(store.list(User.ANONYMOUS)).containsExactly(runs.getFirst());
    assertThat(Tables.randomTable(store.output(runs.getLast().id(), OWNER)).getRow(0))
        .startsWith("Simulated sdB 1", 18.5, "ok");

    StarRow star = StarRow.allOf(store.results(runs.getFirst().id(), OWNER)).getFirst();
    assertThat(Inspection.of(StampFile.read(store.stamp(star, OWNER).orElseThrow())).status())
        .isEqualTo(Status.OK);
    Reviews reviews = new Vetting(data, store).seenBy(OWNER);
    assertThat(reviews.decision(star.text(Column.ID))).contains(Decision.ACCEPT);
    assertThat(reviews.note(star.text(Column.ID))).isEqualTo("Blue and alone");
  }

  @Test
  void readsTheStepsFromWhichARunOfVersion1Resumes() throws IOException {
    for (Run run : new RunStore(DataFolder.open(folder, true)).list(OWNER)) {
      Path steps = folder.resolve("runs").resolve(run.id());
      assertThat(JsonFiles.readLines(steps.resolve("targets.jsonl"), Target.class)).hasSize(1);
      assertThat(JsonFiles.readLines(steps.resolve("matched/0.jsonl"), Target.class))
          .singleElement()
          .matches(target -> target.sdss() != null);
    }
  }

  @Test
  void servesTheTablesOfVersion1() throws IOException {
    DataFolder data = DataFolder.open(folder, true);
    try (Catalogue catalogue = Catalogue.published(data, Settings.defaults())) {
      for (String table : List.of("subdwarf.candidates", "subdwarf.runs", "catalogs.mine")) {
        assertThat(catalogue.current().query("SELECT * FROM " + table, 10).getRowCount())
            .as(table)
            .isOne();
      }
    }
    assertThat(new Imports(data).known()).hasSize(1);
  }

  @Test
  void rootKeepsOutOfAnotherAccountsFolder() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "needs root");
    Command.run("chown", "-R", "nobody", folder.toString()).output();
    assertThatThrownBy(() -> DataFolder.open(folder)).hasMessageContaining("sudo -u nobody");
  }

  @Test
  void refusesANewerFormat() throws IOException {
    Files.writeString(
        folder.resolve("subdwarf-data.json"), "{\"version\": 2, \"simulated\": true}");
    assertThatThrownBy(() -> DataFolder.open(folder))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("newer Subdwarf");
  }
}
