package org.subdwarf.catalogs.vetting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;

class RemarkLogTest {
  @TempDir Path folder;

  /** Appends to a log as a process of its own, and prints each remark's id once it is saved. */
  static final class Appender {
    public static void main(String[] arguments) throws IOException {
      var log = new RemarkLog(Path.of(arguments[0]));
      for (int i = 0; ; i++) {
        log.append(remark(arguments[1] + i));
        System.out.println(arguments[1] + i);
      }
    }
  }

  @Test
  void aLineCutAnywhereLosesNeitherEarlierNorLaterOnes() throws IOException {
    Path file = folder.resolve("log");
    new RemarkLog(file).append(remark("first"));
    int whole = (int) Files.size(file);
    new RemarkLog(file).append(remark("torn"));
    byte[] both = Files.readAllBytes(file);

    for (int length = whole; length < both.length - 1; length += 13) {
      Files.write(file, Arrays.copyOf(both, length));
      var log = new RemarkLog(file);
      assertThat(ids(log)).containsExactly("first");
      log.append(remark("later"));
      assertThat(ids(log)).containsExactly("first", "later");
      assertThat(ids(new RemarkLog(file))).containsExactly("first", "later");
    }
  }

  @Test
  void twoProcessesShareItAndAKillLosesNothingAcknowledged() throws Exception {
    Path file = folder.resolve("log");
    var log = new RemarkLog(file);
    List<String> acknowledged = new ArrayList<>();
    Process other = appender("true", file).start();
    try (BufferedReader saved = other.inputReader()) {
      for (int i = 0; i < 20; i++) {
        acknowledged.add(saved.readLine());
        log.append(remark("mine" + i));
        acknowledged.add("mine" + i);
      }
    } finally {
      other.destroyForcibly().waitFor();
    }

    assertThat(ids(log)).containsAll(acknowledged).doesNotHaveDuplicates();
  }

  @Test
  void aWriteThatFindsNoRoomIsRefusedAndLeavesNoTrace() throws IOException {
    Path file = folder.resolve("log");
    Command full = Command.run(appender("ulimit -f 4", file));

    assertThat(full.err()).contains("The vetting was not saved");
    assertThat(ids(new RemarkLog(file))).isNotEmpty().isEqualTo(full.out().lines().toList());
    assertThat(Files.readString(file)).endsWith("}\n");
  }

  private static ProcessBuilder appender(String first, Path file) {
    return new ProcessBuilder(
        Outside.program("bash"),
        "-c",
        first + "; exec \"$@\"",
        "appender",
        ProcessHandle.current().info().command().orElseThrow(),
        "-XX:-UsePerfData",
        "-cp",
        System.getProperty("java.class.path"),
        Appender.class.getName(),
        file.toString(),
        "theirs");
  }

  private static Remark remark(String id) {
    return new Remark(
        id,
        Instant.EPOCH,
        "a",
        "J",
        "1",
        Remark.Audience.EVERYONE,
        Decision.ACCEPT,
        "é".repeat(9),
        null);
  }

  private static List<String> ids(RemarkLog log) throws IOException {
    return log.all().stream().map(Remark::id).toList();
  }
}
