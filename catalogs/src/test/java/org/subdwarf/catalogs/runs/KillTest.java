package org.subdwarf.catalogs.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.catalogs.vetting.Remark;
import org.subdwarf.catalogs.vetting.Vetting;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.db.TableDefinition;

/**
 * Kills processes at random moments, and checks their data folder after each. -Dkills sets how
 * often.
 */
class KillTest {
  private static final int KILLS = Integer.getInteger("kills", 3);

  private static final String STARS = "Simulated sdB 1\nSimulated DA 1";

  @TempDir Path folder;
  private final List<String> acknowledged = new ArrayList<>();

  @Test
  void nothingAcknowledgedIsLostAndNothingHalfWrittenIsSeen() throws Exception {
    DemoSky.generate(folder.resolve("sky"), 3, 200);
    Random random = new Random(11);
    try (Workspace survivor = Victim.open(folder)) {
      String reference =
          survivor
              .runs()
              .await(
                  survivor.runs().search(Selection.PAPER, "reference", User.LOCAL).id(), User.LOCAL)
              .id();
      for (int kill = 0; kill < KILLS; kill++) {
        // Every third time, two processes share the folder and both are killed.
        List<String> names = kill % 3 == 2 ? List.of("a" + kill, "b" + kill) : List.of("a" + kill);
        List<Process> victims = new ArrayList<>();
        try {
          for (String name : names) {
            victims.add(start(name, privateRun(survivor)));
          }
          await()
              .atMost(Duration.ofMinutes(5))
              .until(() -> !Files.readString(log(names.getLast())).isEmpty());
          Thread.sleep(random.nextInt(3000));
        } finally {
          victims.forEach(Process::destroyForcibly);
          victims.forEach(victim -> victim.onExit().join());
        }
        for (String name : names) {
          acknowledged.addAll(Files.readAllLines(log(name)));
        }
        check(survivor);
      }
      finishTheInterrupted(survivor, reference);
      System.out.println(
          KILLS
              + " kills; acknowledged: "
              + acknowledged.stream()
                  .collect(
                      Collectors.groupingBy(line -> line.split(" ")[0], Collectors.counting())));
    }
  }

  private static String privateRun(Workspace workspace) throws Exception {
    Runs runs = workspace.runs();
    return runs.await(runs.classify(UserTable.ofText(STARS), "list", User.LOCAL).id(), User.LOCAL)
        .id();
  }

  private Process start(String name, String run) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            Victim.class.getName(),
            folder.toString(),
            name,
            run)
        .redirectOutput(log(name).toFile())
        .redirectError(folder.resolve(name + ".err").toFile())
        .start();
  }

  private Path log(String name) {
    return folder.resolve(name + ".log");
  }

  private List<String> acknowledged(String kind) {
    return acknowledged.stream()
        .filter(line -> line.startsWith(kind + " "))
        .map(line -> line.substring(kind.length() + 1))
        .toList();
  }

  private void check(Workspace workspace) throws IOException {
    assertThat(acknowledged("failed")).isEmpty();
    String star =
        workspace
            .finder()
            .inRuns(
                workspace.archive().complete(UserTable.ofText(STARS).targets()).getFirst(),
                User.LOCAL)
            .orElseThrow()
            .text(Column.ID);
    assertThat(new Vetting(workspace.data(), workspace.store()).seenBy(User.LOCAL).history(star))
        .extracting(Remark::note)
        .containsAll(acknowledged("vetted"))
        .doesNotHaveDuplicates();

    Database tables = workspace.published().current();
    List<String> imported =
        tables.tables().stream()
            .map(TableDefinition::name)
            .filter(name -> name.startsWith("catalogs."))
            .toList();
    assertThat(imported).containsAll(acknowledged("imported"));
    for (String table : imported) {
      assertThat(RunsTest.count(workspace.published(), table)).isEqualTo(Victim.IMPORTED_ROWS);
    }

    List<Run> runs = workspace.store().list(User.LOCAL);
    assertThat(runs).extracting(Run::id).containsAll(acknowledged("started"));
    assertThat(runs).extracting(Run::state).isSubsetOf(RunState.DONE, RunState.INTERRUPTED);
    assertThat(runs)
        .filteredOn(Run::published)
        .extracting(Run::id)
        .containsAll(acknowledged("published"));
    for (Run run : runs) {
      assertThat(
              RunsTest.count(
                  workspace.published(),
                  "subdwarf.classifications WHERE run_id = '" + run.id() + "'"))
          .isEqualTo(run.published() ? run.funnel().selected() : 0);
    }
  }

  private void finishTheInterrupted(Workspace workspace, String reference) throws Exception {
    workspace.runs().recover();
    for (String id : acknowledged("started")) {
      assertThat(workspace.runs().await(id, User.LOCAL).published()).isTrue();
      assertThat(RunsTest.cells(workspace.store(), id))
          .isEqualTo(RunsTest.cells(workspace.store(), reference));
    }
  }
}
