package org.subdwarf.portal.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** How soon commands and servers answer, each as a whole process. */
final class StartBenchmark implements Benchmark {
  private static final int ROUNDS = 5;

  @Override
  public List<Figure> run(Bench bench) throws IOException, InterruptedException {
    Path data = bench.scratch().resolve("data");
    double help = Bench.medianSeconds(ROUNDS, () -> bench.run(bench.subdwarf("--help")))[0];
    double demo = untilReady(bench.subdwarf("demo", "--no-browser", "--port", 0, "--data", data));
    double[] servers = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      servers[round] =
          untilReady(
              bench.subdwarf(
                  "serve", "--port", 0, "--data", data, "--archive", data.resolve("archive")));
    }
    Arrays.sort(servers);
    return List.of(
        new Figure("--help", "s", help, Double.NaN, "0.5 s"),
        new Figure(
            "A server, until it has answered a TAP query",
            "s",
            servers[ROUNDS / 2],
            Double.NaN,
            "6 s"),
        new Figure("The demo's first start, likewise", "s", demo, Double.NaN, "30 s"));
  }

  private static double untilReady(ProcessBuilder builder) throws IOException {
    long start = System.nanoTime();
    try (Served server = Served.start(builder);
        InputStream answer =
            server
                .url()
                .resolve("tap/sync?LANG=ADQL&QUERY=SELECT+*+FROM+subdwarf.candidates")
                .toURL()
                .openStream()) {
      answer.readAllBytes();
      return (System.nanoTime() - start) / 1e9;
    }
  }
}
