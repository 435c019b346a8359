package org.subdwarf.portal.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.subdwarf.model.network.Architecture;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The backbone on PyTorch and on ONNX Runtime from Python, with a thread for each core. */
final class SwinPeer {
  static final int THREADS = Runtime.getRuntime().availableProcessors();

  private SwinPeer() {}

  /** Stamps a second, by engine. */
  static JsonNode rates(Bench bench, Architecture size, int batch, String... more)
      throws IOException, InterruptedException {
    List<String> words =
        new ArrayList<>(
            List.of(
                bench.python(),
                bench.peers().resolve("swin_peer.py").toString(),
                "--width=" + size.width(),
                "--depths=" + commas(size.depths()),
                "--heads=" + commas(size.heads()),
                "--batch=" + batch,
                "--threads=" + THREADS));
    words.addAll(List.of(more));
    return JsonMapper.shared().readTree(bench.run(new ProcessBuilder(words)));
  }

  /** Stamps a second in the best of some passes after a first, which is how the peer counts. */
  static double bestRate(int stamps, int passes, Bench.Work pass)
      throws IOException, InterruptedException {
    pass.run();
    double best = 0;
    for (int i = 0; i < passes; i++) {
      best = Math.max(best, stamps / Bench.medianSeconds(1, pass)[0]);
    }
    return best;
  }

  private static String commas(List<Integer> numbers) {
    return numbers.stream().map(String::valueOf).collect(Collectors.joining(","));
  }
}
