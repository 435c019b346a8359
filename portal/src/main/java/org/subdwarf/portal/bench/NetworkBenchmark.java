package org.subdwarf.portal.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.training.Samples;
import org.subdwarf.model.classify.Backbone;
import org.subdwarf.model.classify.Batches;
import org.subdwarf.model.network.Architecture;
import org.subdwarf.model.network.Tensor;
import org.subdwarf.model.sample.Examples;
import org.subdwarf.model.stamp.Stamp;
import tools.jackson.databind.JsonNode;

/**
 * The paper's two backbones with random weights, on the CPU in single precision; then {@code
 * classify --stamps} as a whole process, whose default model is a far smaller network.
 */
final class NetworkBenchmark implements Benchmark {
  private static final String RATE = "stamps/s";
  private static final int BATCH = 8 * SwinPeer.THREADS;
  private static final int CUBE = 20_000;

  private final SplittableRandom random = new SplittableRandom(1);

  @Override
  public List<Figure> run(Bench bench) throws IOException, InterruptedException {
    List<Figure> figures = new ArrayList<>();
    compare(bench, "stage 2", Architecture.PAPER_STAGE2, figures);
    JsonNode stage1 = compare(bench, "stage 1", Architecture.PAPER_STAGE1, figures);
    Path shared = bench.peers().resolve("..");
    Examples stars =
        Samples.rendered(shared.resolve("labels/stars.csv"), shared.resolve("sky/frames"), 1, 1)
            .validation();
    figures.add(
        new Figure(
            "Classify 20,000 stamps, default model (the peer's fastest engine on the paper's stage 1)",
            RATE,
            CUBE / classifySeconds(bench, stars, CUBE, 1),
            stage1.valueStream().mapToDouble(JsonNode::asDouble).max().orElseThrow(),
            "10 times as fast"));
    figures.add(
        new Figure(
            "Classify one star from a cube",
            "s",
            classifySeconds(bench, stars, 1, 5),
            Double.NaN,
            "2 s"));
    return figures;
  }

  private JsonNode compare(Bench bench, String name, Architecture size, List<Figure> figures)
      throws IOException, InterruptedException {
    List<float[]> stamps =
        IntStream.range(0, BATCH).mapToObj(i -> noise(1, Stamp.LENGTH).values()).toList();
    double ours;
    try (Backbone backbone = new Backbone(size, (tensor, shape) -> noise(0.03, shape), null)) {
      ours =
          SwinPeer.bestRate(
              BATCH, 4, () -> Batches.map(stamps, backbone.batch(), backbone::features));
    }
    JsonNode peer = SwinPeer.rates(bench, size, BATCH);
    String work = "The paper's " + name + " backbone";
    figures.add(
        new Figure(
            work + " (PyTorch)", RATE, ours, peer.get("torch_fp32").asDouble(), "2 times as fast"));
    figures.add(
        new Figure(
            work + " (ONNX Runtime from Python)",
            RATE,
            ours,
            peer.get("onnx_fp32").asDouble(),
            "no slower"));
    return peer;
  }

  private static double classifySeconds(Bench bench, Examples stars, int count, int rounds)
      throws IOException, InterruptedException {
    Path cube = bench.scratch().resolve("cube.fits");
    var stamps =
        IntStream.range(0, count)
            .mapToObj(i -> stars.get(i % stars.size(), i / stars.size()).stamp());
    AtomicFiles.write(cube, out -> Cube.write(count, stamps.iterator(), null, true, out));
    ProcessBuilder classify =
        bench.subdwarf(
            "classify",
            "--stamps",
            cube,
            "--device",
            "cpu",
            "-o",
            bench.scratch().resolve("out.fits"));
    return Bench.medianSeconds(rounds, () -> bench.run(classify))[0];
  }

  private Tensor noise(double size, int... shape) {
    Tensor tensor = Tensor.zeros(shape);
    for (int i = 0; i < tensor.values().length; i++) {
      tensor.values()[i] = (float) random.nextDouble(-size, size);
    }
    return tensor;
  }
}
