package org.subdwarf.portal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.portal.Csv;
import org.subdwarf.portal.Portal;
import org.subdwarf.portal.Subdwarf;
import org.subdwarf.portal.Tap;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;

class ClassifyIT {
  @TempDir Path folder;

  @Test
  void realHotStarsAreHotAndQuasarsAreNot() throws IOException {
    List<Map<String, String>> rows =
        classify(Outside.shared("sky/known.csv"), "--frames", Outside.shared("sky/frames"));
    assertThat(rows)
        .extracting(row -> row.get("label"))
        .containsExactly("hot_subdwarf", "wd", "qso", "qso", "qso");
    assertThat(rows)
        .extracting(row -> Double.parseDouble(row.get("p_hot")) > 0.5)
        .containsExactly(true, true, false, false, false);
    assertThat(rows.getFirst())
        .containsEntry("source_id", "2686845331794265856")
        .containsEntry("novelty", "unchecked")
        .containsEntry("simulated", "false");
  }

  @Test
  void anOrdinaryFieldHasNoCandidateAndItsMagnitudesAgree() throws IOException {
    List<Map<String, String>> stars =
        classify(
                Outside.shared("sky/photoobj-94-1-12.csv"),
                "--frames",
                Outside.shared("sky/frames"))
            .stream()
            .filter(row ->
                row.get("type").equals("6")
                    && Math.abs(Double.parseDouble(row.get("psfmag_r")) - 17.25) <= 2.25)
            .toList();
    assertThat(stars).hasSizeGreaterThan(50).allMatch(row -> row.get("candidate").equals("false"));
    double[] errors =
        stars.stream()
            .filter(row -> row.get("status").equals("ok"))
            .mapToDouble(row ->
                Math.abs(
                    Double.parseDouble(row.get("mag_r")) - Double.parseDouble(row.get("psfmag_r"))))
            .sorted()
            .toArray();
    assertThat(errors[errors.length / 2]).isCloseTo(0, within(0.03));
  }

  @Test
  void astropyFindsTheResultsUnderTheirNamesBesideItsOwnOlderColumns() throws IOException {
    String script =
        """
        import subprocess, sys; from astropy.table import Table
        Table({'name': ['Simulated sdB 1'], 'candidate': [False]}).write('old.vot', format='votable')
        subprocess.run(sys.argv[1:], check=True)
        print(*Table.read('new.vot')['candidate', 'candidate_input'][0])
        """;
    ProcessBuilder builder =
        Subdwarf.process(
            "classify",
            "old.vot",
            "-o",
            "new.vot",
            "--archive",
            Portal.archive(),
            "--data",
            "data");
    builder.command().addAll(0, List.of(Outside.python("astropy"), "-c", script));
    assertThat(Command.run(builder.directory(folder.toFile())).output()).isEqualTo("True False\n");
  }

  @Test
  void namesAreCompletedAndABadRowStopsNoOther() throws IOException {
    Path list =
        Files.writeString(
            folder.resolve("list.csv"),
            "name,status\nSimulated DA 1,mine\nNo such star,x\nSimulated sdB 1,y\nSimulated CV 1,z\n");
    List<Map<String, String>> rows =
        classify(list, "--archive", Portal.archive(), "--data", folder.resolve("data"));
    assertThat(rows)
        .extracting(row -> row.get("status"))
        .containsExactly("ok", "bad_position", "ok", "ok");
    assertThat(rows.get(0))
        .containsEntry("status_input", "mine")
        .containsEntry("candidate", "false")
        .containsEntry("parallax_quality", "good");
    assertThat(rows.get(1)).containsEntry("p_hot", "").containsEntry("candidate", "false");
    assertThat(rows.get(2))
        .containsEntry("candidate", "true")
        .containsEntry("novelty", "known")
        .containsEntry("simulated", "true");
    assertThat(rows.get(3))
        .containsEntry("novelty", "known_other")
        .containsEntry("high_confidence", "false");
  }

  @Test
  void aStarGetsTheSameScoreFromATableACubeAndASearch() throws IOException {
    Path list = folder.resolve("list.csv");
    String published =
        Tap.csv(
            Portal.demo(),
            "SELECT TOP 30 ra, dec, p_subdwarf AS searched FROM subdwarf.candidates ORDER BY dec");
    Files.writeString(list, published);
    Path frames = Portal.archive().resolve("frames");
    Path cube = folder.resolve("cube.fits");
    Subdwarf.run("cutout", list, "--frames", frames, "-o", cube).output();
    for (List<Map<String, String>> rows :
        List.of(classify(list, "--frames", frames), classify("--stamps", cube))) {
      assertThat(rows)
          .hasSize(30)
          .allSatisfy(row ->
              assertThat(Float.parseFloat(row.get("p_subdwarf")))
                  .isEqualTo(Float.parseFloat(row.get("searched"))));
    }
  }

  @Test
  void wrongUsageEndsWithStatus2AndLosesNothing() throws IOException {
    Path list = Files.writeString(folder.resolve("list.csv"), "ra,dec\n1,2\n");
    assertRefused("is the input", "classify", list, "--frames", folder, "-o", list);
    assertRefused(
        "Cannot tell a format",
        "classify",
        list,
        "--frames",
        folder,
        "-o",
        folder.resolve("out.xlsx"));
    assertRefused(
        "missing.csv",
        "classify",
        folder.resolve("missing.csv"),
        "--frames",
        folder,
        "-o",
        folder.resolve("out.csv"));
    assertRefused("Did you mean", "clasify");
    assertThat(list).hasContent("ra,dec\n1,2\n");
  }

  private static void assertRefused(String message, Object... arguments) {
    Command command = Subdwarf.run(arguments);
    assertThat(command.exit()).isEqualTo(2);
    assertThat(command.err()).contains(message);
  }

  private List<Map<String, String>> classify(Object... arguments) throws IOException {
    Path out = folder.resolve("out.csv");
    Subdwarf.run(Stream.concat(Stream.of("classify", "-o", out), Stream.of(arguments)).toArray())
        .output();
    return Csv.rows(out);
  }
}
