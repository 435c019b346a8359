package org.subdwarf.portal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.subdwarf.portal.bench.Bench;
import org.subdwarf.portal.bench.Benchmark;
import org.subdwarf.portal.bench.Benchmarks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "bench", description = "Measures speed, beside the peers.")
final class BenchCommand implements Callable<Integer> {
  @Parameters(paramLabel = "NAME", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
  private List<Benchmarks> names = List.of(Benchmarks.values());

  @Option(
      names = "--peers",
      paramLabel = "DIR",
      description = "The peers' scripts (default: ${DEFAULT-VALUE}).")
  private Path peers = Path.of("../shared/peers");

  @Option(
      names = "--python",
      paramLabel = "PROGRAM",
      description = "Runs those scripts (default: ${DEFAULT-VALUE}).")
  private String python = "python3";

  @Override
  public Integer call() throws IOException, InterruptedException {
    for (Benchmarks name : names) {
      Path scratch = Files.createTempDirectory("subdwarf-bench");
      try {
        print(name, name.run(new Bench(peers.toAbsolutePath().normalize(), python, scratch)));
      } finally {
        PathUtils.deleteDirectory(scratch);
      }
    }
    return 0;
  }

  private static void print(Benchmarks name, List<Benchmark.Figure> figures) {
    System.out.printf("%n| %s | Unit | Subdwarf | Peer | Target |%n|---|---|---|---|---|%n", name);
    for (Benchmark.Figure figure : figures) {
      System.out.printf(
          "| %s | %s | %s | %s | %s |%n",
          figure.work(),
          figure.unit(),
          rounded(figure.ours()),
          rounded(figure.peer()),
          figure.target());
    }
  }

  private static String rounded(double value) {
    return Double.isNaN(value)
        ? ""
        : String.format(Locale.ROOT, value >= 100 ? "%,.0f" : "%.3g", value);
  }
}
