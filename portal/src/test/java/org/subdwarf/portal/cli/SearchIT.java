package org.subdwarf.portal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.portal.Csv;
import org.subdwarf.portal.Portal;
import org.subdwarf.portal.Subdwarf;
import org.subdwarf.portal.Tap;
import org.subdwarf.testing.Command;

class SearchIT {
  @TempDir Path folder;

  @Test
  void aRunningServerShowsWhatOtherProcessesImportAndSearch() throws IOException {
    Path data = Portal.copyOfDemoData(folder.resolve("data"));
    try (Portal portal =
        Portal.start(Subdwarf.process("demo", "--no-browser", "--port", 0, "--data", data), data)) {
      assertThat(Tap.count(portal, "subdwarf.runs")).as("a restart reuses the run").isOne();
      Map<String, String> star =
          Csv.rows(
                  Tap.csv(
                      portal,
                      "SELECT TOP 1 source_id, ra, dec FROM subdwarf.candidates WHERE novelty = 'new' ORDER BY id"))
              .getFirst();
      Path mine =
          Files.writeString(
              folder.resolve("mine.csv"),
              "RAJ2000,DEJ2000,Spectral type\n"
                  + star.get("ra")
                  + ","
                  + star.get("dec")
                  + ",sdB\n");
      Subdwarf.run("import", mine, "--name", "Mine", "--known", "--data", data).output();
      assertThat(Tap.count(portal, "catalogs.mine WHERE \"Spectral type\" = 'sdB'")).isOne();
      assertThat(Subdwarf.run("import", mine, "--name", "mine", "--data", data).err())
          .contains("already exists");

      Path out = folder.resolve("cone.csv");
      Command search =
          Subdwarf.run(
              "search",
              "--cone",
              star.get("ra") + "," + star.get("dec") + ",0.5",
              "--archive",
              Portal.archive(),
              "--data",
              data,
              "-o",
              out);
      search.output();
      assertThat(search.err()).contains("Simulated stars:", "selected", "candidates");
      assertThat(
              Tap.count(
                  portal,
                  "subdwarf.classifications WHERE run_id IN (SELECT MAX(run_id) FROM subdwarf.runs)"))
          .isEqualTo(Csv.rows(out).size());
      assertThat(
              Csv.rows(
                  Tap.csv(
                      portal,
                      "SELECT novelty, novelty_source FROM subdwarf.candidates WHERE source_id = "
                          + star.get("source_id"))))
          .containsExactly(Map.of("novelty", "known", "novelty_source", "catalogs.mine"));

      String id = Csv.rows(out).getFirst().get("run_id");
      Subdwarf.run("run", "withdraw", id, "--data", data).output();
      assertThat(Tap.count(portal, "subdwarf.runs")).isOne();
      assertThat(Subdwarf.run("run", "list", "--data", data).output())
          .containsPattern(id + " +done +private");
      Subdwarf.run("run", "publish", id, "--data", data).output();
      assertThat(Tap.count(portal, "subdwarf.runs")).isEqualTo(2);
      Subdwarf.run("run", "delete", id, "--data", data).output();
      assertThat(Tap.count(portal, "subdwarf.runs")).isOne();
      assertThat(data.resolve("runs").resolve(id)).doesNotExist();
    }
  }

  @Test
  void whyNamesTheCutThatDroppedAStar() throws IOException {
    String answer =
        Subdwarf.run(
                "why",
                "Simulated K 1",
                "--archive",
                Portal.archive(),
                "--data",
                Portal.copyOfDemoData(folder.resolve("data")))
            .output();
    assertThat(answer).contains("did not select it", "BP");
  }

  @Test
  void whyTakesANegativeDeclinationAsAWordOfItsOwn() throws IOException {
    String answer =
        Subdwarf.run(
                "why",
                "21:33:03.3",
                "-00:47:11",
                "--archive",
                Portal.archive(),
                "--data",
                Portal.demo().data())
            .output();
    assertThat(answer).contains("SDSS has no");
    assertThat(Subdwarf.run("why", "Feige 34", "--archve", Portal.archive()).exit()).isEqualTo(2);
  }

  @Test
  void simulatedStarsNeverShareAFolderWithRealOnes() throws IOException {
    Subdwarf.run(
            "import",
            Files.writeString(folder.resolve("t.csv"), "a,b\n1,2\n"),
            "--name",
            "t",
            "--data",
            folder.resolve("real"))
        .output();
    Command search =
        Subdwarf.run("search", "--archive", Portal.archive(), "--data", folder.resolve("real"));
    assertThat(search.exit()).isEqualTo(2);
    assertThat(search.err()).contains("never share a folder");
  }
}
