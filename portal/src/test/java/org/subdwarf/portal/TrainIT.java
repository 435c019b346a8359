package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.model.classify.CannedBatch;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.testing.Command;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;

/** Training from the command line, on a labelled cube. */
class TrainIT {
  private static final int STARS = 120;

  @TempDir static Path folder;
  private static Path cube;

  @BeforeAll
  static void writeCube() throws IOException {
    List<Stamp> kinds = CannedBatch.stamps();
    var table = new RowListStarTable(new ColumnInfo[] {new ColumnInfo("label", String.class, "")});
    for (int i = 0; i < STARS; i++) {
      int kind = i % kinds.size();
      table.addRow(new Object[] {kind < 2 ? "hot_subdwarf" : kind < 4 ? "wd" : "other"});
    }
    cube = folder.resolve("cube.fits");
    var stamps = IntStream.range(0, STARS).mapToObj(i -> kinds.get(i % kinds.size())).iterator();
    AtomicFiles.write(cube, out -> Cube.write(STARS, stamps, table, true, out));
  }

  @Test
  void aKilledTrainingResumesAndItsModelClassifiesWithoutNd4j() throws Exception {
    Path model = folder.resolve("mine.safetensors");
    Object[] train = {
      "train",
      "--stamps",
      cube,
      "--from",
      "default",
      "--epochs",
      4,
      "--views",
      2,
      "--head-epochs",
      2,
      "-o",
      model
    };
    Process process = Subdwarf.process(train).redirectErrorStream(true).start();
    try (BufferedReader lines = process.inputReader()) {
      assertThat(lines.lines().anyMatch(line -> line.contains("backbone: epoch 1 "))).isTrue();
    } finally {
      process.destroyForcibly().waitFor();
    }
    assertThat(model).doesNotExist();

    Command resumed = Subdwarf.run(train);
    assertThat(resumed.exit()).as(resumed.err()).isZero();
    assertThat(resumed.err()).contains("Using the CPU", "backbone: resuming after step");
    assertThat(resumed.out()).isEmpty();
    assertThat(Path.of(model + ".checkpoints")).doesNotExist();

    Path scores = folder.resolve("scores.csv");
    Path classes = folder.resolve("classes.log");
    ProcessBuilder classify =
        Subdwarf.process("classify", "--stamps", cube, "--model", model, "-o", scores);
    classify.environment().put("JAVA_OPTS", "-Xlog:class+load:file=" + classes);
    assertThat(Command.run(classify).exit()).isZero();
    assertThat(Files.readAllLines(scores)).hasSize(STARS + 1);
    assertThat(Files.readString(classes))
        .contains("ai.onnxruntime")
        .doesNotContain("org.nd4j.linalg");
  }

  @Test
  void wrongOptionsAreRefusedBeforeAnyWork() {
    Path model = folder.resolve("never.safetensors");
    Map.of(
            List.of("--bands", "ugv"), "does not name bands",
            List.of("--device", "cuda"), "no CUDA support",
            List.of("--from", cube.toString()), "not a safetensors file",
            List.of("--from", "default", "--bands", "gri"), "keeps its size")
        .forEach((options, message) -> {
          Command refused =
              Subdwarf.run(
                  Stream.concat(Stream.of("train", "--stamps", cube, "-o", model), options.stream())
                      .toArray());
          assertThat(refused.exit()).isEqualTo(2);
          assertThat(refused.err()).contains(message);
        });
    assertThat(model).doesNotExist();
  }
}
