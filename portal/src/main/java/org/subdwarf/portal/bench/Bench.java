package org.subdwarf.portal.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * What a benchmark is given.
 *
 * @param peers the folder of the peers' scripts; real data lies in its siblings, such as {@code
 *     sky}
 * @param python the interpreter for those scripts
 * @param scratch an empty folder, deleted afterwards
 */
public record Bench(Path peers, String python, Path scratch) {
  /** Something to time. */
  public interface Work {
    void run() throws IOException, InterruptedException;
  }

  /** This product as a new process, started through its launcher. */
  public ProcessBuilder subdwarf(Object... arguments) {
    List<String> words =
        new ArrayList<>(List.of(Objects.requireNonNull(System.getProperty("subdwarf.launcher"))));
    Stream.of(arguments).map(Object::toString).forEach(words::add);
    ProcessBuilder builder = new ProcessBuilder(words);
    // It must not join the user's own hub.
    builder.environment().put("SAMP_HUB", "std-lockurl:" + scratch.resolve("no-hub").toUri());
    return builder;
  }

  /** Runs a program to its end and returns its standard output. */
  public String run(ProcessBuilder builder) throws IOException, InterruptedException {
    Path errors = Files.createTempFile(scratch, "errors", ".log");
    Process process = builder.redirectError(errors.toFile()).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(builder.command() + " failed: " + output + Files.readString(errors));
    }
    return output;
  }

  /**
   * The median seconds of each piece of work, taking them in turn so that all meet the same load.
   */
  public static double[] medianSeconds(int rounds, Work... works)
      throws IOException, InterruptedException {
    double[][] seconds = new double[works.length][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < works.length; i++) {
        long start = System.nanoTime();
        works[i].run();
        seconds[i][round] = (System.nanoTime() - start) / 1e9;
      }
    }
    return Stream.of(seconds)
        .mapToDouble(times -> DoubleStream.of(times).sorted().toArray()[rounds / 2])
        .toArray();
  }
}
