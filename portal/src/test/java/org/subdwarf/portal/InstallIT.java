package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.Version;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;

/** The archive, unpacked outside the checkout and run on a Java runtime without a compiler. */
class InstallIT {
  @Test
  void runsTheDemoAndClassifiesWithOnlyAJre(@TempDir Path folder) throws IOException {
    Path zip;
    try (Stream<Path> built = Files.list(Outside.REPOSITORY.resolve("portal/target"))) {
      zip = built.filter(file -> file.toString().endsWith(".zip")).findFirst().orElseThrow();
    }
    Path home = folder.resolve("my programs");
    Command.run(Outside.program("unzip"), "-q", zip.toString(), "-d", home.toString()).output();
    Path launcher =
        Files.createSymbolicLink(
            folder.resolve("subdwarf"),
            home.resolve("subdwarf-" + Version.CURRENT).resolve("subdwarf"));
    Path jre = folder.resolve("jre");
    Command.run(
            Path.of(System.getProperty("java.home"), "bin", "jlink").toString(),
            "--add-modules",
            "java.se,jdk.unsupported,jdk.management,jdk.zipfs",
            "--generate-cds-archive",
            "--output",
            jre.toString())
        .output();
    assertThat(jre.resolve("bin/javac")).doesNotExist();

    Path data = folder.resolve(".local/share/subdwarf/demo");
    try (Portal portal =
        Portal.start(installed(launcher, jre, "demo", "--no-browser", "--port", "0"), data)) {
      assertThat(Tap.count(portal, "subdwarf.candidates"))
          .isEqualTo(Tap.count(Portal.demo(), "subdwarf.candidates"));
      assertThat(Tap.send(Tap.request(portal, "/topcat/subdwarf-topcat.jar")).body())
          .startsWith("PK");
    }
    Files.writeString(folder.resolve("stars.csv"), "name\nSimulated sdB 1\n");
    Command.run(
            installed(
                launcher,
                jre,
                "classify",
                "stars.csv",
                "--archive",
                data.resolve("archive").toString(),
                "-o",
                "out.csv"))
        .output();
    assertThat(Csv.rows(folder.resolve("out.csv")).getFirst()).containsEntry("candidate", "true");
  }

  private static ProcessBuilder installed(Path launcher, Path jre, String... arguments) {
    Path home = launcher.getParent();
    ProcessBuilder builder = Subdwarf.process((Object[]) arguments).directory(home.toFile());
    builder.command().set(0, launcher.toString());
    builder.environment().remove("SUBDWARF_NO_BUILD");
    builder
        .environment()
        .putAll(
            Map.of(
                "JAVA_HOME",
                jre.toString(),
                "XDG_DATA_HOME",
                home.resolve(".local/share").toString(),
                "XDG_CACHE_HOME",
                home.resolve(".cache").toString()));
    return builder;
  }
}
