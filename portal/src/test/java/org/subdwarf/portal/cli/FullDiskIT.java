package org.subdwarf.portal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.portal.Csv;
import org.subdwarf.portal.Subdwarf;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;

/** Works on a small disk, in a mount namespace of its own, which is then given more room. */
class FullDiskIT {
  private static final String SCRIPT =
      """
      set -u
      search() { "$0" search --archive sky --data "$1" -o "$2"; }
      search roomy expected.csv || exit
      mkdir disk && mount -t tmpfs -o size=3m tmpfs disk || exit
      search disk/data never.csv 2>search.err; echo "search $?"
      head -c 3m /dev/zero >disk/ballast 2>/dev/null
      "$0" import expected.csv --name big --data disk/data 2>import.err; echo "import $?"
      find disk/data/published -type f
      mount -o remount,size=100m disk && search disk/data resumed.csv 2>resumed.err
      """;

  @Test
  void aFullDiskStopsWorkClearlyAndARepeatFinishesIt(@TempDir Path folder) throws IOException {
    String unshare = Outside.program("unshare");
    assumeTrue(Command.run(unshare, "-rm", "true").exit() == 0, "needs mount namespaces");
    DemoSky.generate(folder.resolve("sky"), 5, 200);

    String report =
        Command.run(
                Subdwarf.process()
                    .command(
                        unshare,
                        "-rm",
                        "bash",
                        "-c",
                        SCRIPT,
                        Outside.REPOSITORY.resolve("subdwarf").toString())
                    .directory(folder.toFile()))
            .output();

    assertThat(report).as("both fail, and nothing is published").isEqualTo("search 1\nimport 1\n");
    assertThat(folder.resolve("search.err"))
        .content()
        .contains("No space left", "Repeat the command");
    assertThat(folder.resolve("import.err"))
        .content()
        .contains("No space left")
        .doesNotContain("\tat ");
    assertThat(folder.resolve("never.csv")).doesNotExist();
    assertThat(folder.resolve("resumed.err")).content().contains("Resuming run");
    assertThat(withoutRunIds(folder.resolve("resumed.csv")))
        .isEqualTo(withoutRunIds(folder.resolve("expected.csv")));
  }

  private static List<Map<String, String>> withoutRunIds(Path file) throws IOException {
    return Csv.rows(Files.readString(file).replaceAll("\\d{8}-\\d{6}-\\w+", ""));
  }
}
