package org.subdwarf.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A program that has run to its end. */
public record Command(int exit, String out, String err) {
  public static Command run(String... words) {
    return run(List.of(words));
  }

  public static Command run(List<String> words) {
    return run(new ProcessBuilder(words));
  }

  public static Command run(ProcessBuilder builder) {
    try {
      Path out = Files.createTempFile("command", ".out");
      Path err = Files.createTempFile("command", ".err");
      Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      try {
        process.getOutputStream().close();
        assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ends", builder.command()).isTrue();
        return new Command(process.exitValue(), Files.readString(out), Files.readString(err));
      } finally {
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException | InterruptedException e) {
      throw new AssertionError("could not run " + builder.command(), e);
    }
  }

  /** Standard output, after asserting that the program succeeded. */
  public String output() {
    assertThat(exit).as("exit status; it printed:%n%s%n%s", out, err).isZero();
    return out;
  }
}
