package org.subdwarf.portal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.files.JsonFiles;
import org.subdwarf.model.evaluate.Evaluation;
import org.subdwarf.portal.Subdwarf;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;

class EvaluateIT {
  @Test
  void reportsOnRenderedStarsAndLeavesOutThoseThatTheModelLearntFrom(@TempDir Path folder)
      throws IOException {
    List<String> lines = Files.readAllLines(Outside.shared("labels/stars.csv"));
    List<String> some = new ArrayList<>(lines.subList(0, 1500));
    lines.stream()
        .filter(line -> line.contains(",train,"))
        .limit(7)
        .forEach(line -> some.add(line.replace(",train,", ",validation,")));
    Path labels = Files.write(folder.resolve("R&D <stars>.csv"), some);
    Path out = folder.resolve("report");

    String printed =
        Subdwarf.run(
                "evaluate",
                "--labels",
                labels,
                "--frames",
                Outside.shared("sky/frames/301/94"),
                "--split",
                "validation",
                "--views",
                2,
                "-o",
                out)
            .output();

    Evaluation evaluation = JsonFiles.read(out.resolve("evaluation.json"), Evaluation.class);
    assertThat(evaluation.leftOut()).isBetween(7, 8);
    assertThat(evaluation.figure("stage1_f1").orElseThrow().value()).isGreaterThan(0.9);
    assertThat(evaluation.breakdowns())
        .extracting(Evaluation.Breakdown::title)
        .contains("Against magnitudes alone", "Against a plain cut", "By reddening");
    assertThat(printed).contains("End-to-end subdwarf F1", Evaluation.CAUTION);
    assertThat(out.resolve("report.html"))
        .content(StandardCharsets.UTF_8)
        .contains("R&amp;D &lt;stars", "data:image/png", "Learning curve")
        .doesNotContain("NaN (");
    assertThat(out.resolve("reliability-of-p-subdwarf.png")).isNotEmptyFile();
  }

  @Test
  void scoresASampleThatIsForTestingAlone(@TempDir Path folder) throws IOException {
    Path labels =
        Files.writeString(
            folder.resolve("spectra.csv"),
            "label,split,u,g,r,i,z\nhot_subdwarf,test,15.8,16,16.5,16.8,17.1\nf,test,18,17,16.7,16.6,16.6\n");
    Path frames = Outside.shared("sky/frames/301/94");
    Subdwarf.run("evaluate", "--labels", labels, "--frames", frames, "-o", folder).output();
    assertThat(JsonFiles.read(folder.resolve("evaluation.json"), Evaluation.class).breakdowns())
        .extracting(Evaluation.Breakdown::title)
        .contains("Stages")
        .doesNotContain("Against magnitudes alone");
  }

  @Test
  void saysWhichOptionsNameTheStars() {
    Command run = Subdwarf.run("evaluate", "--labels", "stars.csv");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("--labels TABLE with --frames DIR");
  }
}
