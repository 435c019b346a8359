package org.subdwarf.testing;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What tests need from outside the repository. Each lookup skips the test if it finds nothing. */
public final class Outside {
  public static final Path REPOSITORY =
      Path.of(System.getProperty("repository.root")).toAbsolutePath().normalize();

  private Outside() {}

  /** A file or folder of the reference data, which lies beside the checkout. */
  public static Path shared(String relative) {
    Path path = REPOSITORY.resolveSibling("shared").resolve(relative);
    assumeTrue(Files.exists(path), "needs the reference data ../shared/" + relative);
    return path;
  }

  /** A program on the PATH. */
  public static String program(String name) {
    return onPath(name).findFirst().orElseGet(() -> abort("needs " + name + " on the PATH"));
  }

  /** A Python 3 that can import the module. */
  public static String python(String module) {
    String probe = "import importlib.util as u; exit(not u.find_spec('" + module + "'))";
    return onPath("python3")
        .filter(python -> Command.run(List.of(python, "-c", probe)).exit() == 0)
        .findFirst()
        .orElseGet(() -> abort("needs Python with " + module));
  }

  private static Stream<String> onPath(String name) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .map(Path::toString);
  }
}
