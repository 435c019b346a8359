package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;

/**
 * Runs the manual's examples, which are the blocks marked {@code sh run}, and follows its links.
 */
class ManualIT {
  private static final Pattern EXAMPLE =
      Pattern.compile("^```sh run\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)");

  @TestFactory
  Stream<DynamicTest> examplesRun(@TempDir Path scratch) throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path page : pages()) {
      String script =
          EXAMPLE
              .matcher(Files.readString(page))
              .results()
              .map(block -> block.group(1))
              .collect(Collectors.joining());
      if (!script.isEmpty()) {
        Path folder = Files.createDirectory(scratch.resolve(page.getFileName().toString()));
        tests.add(
            DynamicTest.dynamicTest(page.getFileName().toString(), () -> run(script, folder)));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests.stream();
  }

  @Test
  void linksLeadSomewhere() throws IOException {
    for (Path page : pages()) {
      LINK.matcher(Files.readString(page))
          .results()
          .forEach(link ->
              assertThat(page.resolveSibling(link.group(1))).as("a link in %s", page).exists());
    }
  }

  private static void run(String script, Path folder) throws IOException {
    ProcessBuilder shell =
        Subdwarf.process()
            .command("bash", "-euo", "pipefail", "-c", script)
            .directory(folder.toFile());
    String path = Outside.REPOSITORY + File.pathSeparator + System.getenv("PATH");
    if (script.contains("python3")) {
      path = Path.of(Outside.python("pyvo")).getParent() + File.pathSeparator + path;
    }
    Stream.of("stilts", "curl").filter(script::contains).forEach(Outside::program);
    shell
        .environment()
        .putAll(
            Map.of(
                "PATH",
                path,
                "PORTAL",
                Portal.demo().url(),
                "ARCHIVE",
                Portal.archive().toString(),
                "XDG_DATA_HOME",
                folder.resolve("home").toString()));
    Command.run(shell).output();
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Outside.REPOSITORY.resolve("docs"))) {
      return Stream.concat(
              Stream.of(Outside.REPOSITORY.resolve("README.md")),
              docs.filter(page -> page.toString().endsWith(".md")).sorted())
          .toList();
    }
  }
}
