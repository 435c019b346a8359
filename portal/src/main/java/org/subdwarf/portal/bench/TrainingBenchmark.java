package org.subdwarf.portal.bench;

import java.io.IOException;
import java.util.List;
import org.subdwarf.model.classify.Device;
import org.subdwarf.model.network.Architecture;
import org.subdwarf.model.train.StepTrial;
import org.subdwarf.model.train.TrainingDevice;

/** A training step of the compact backbone on the CPU, against PyTorch's at the same batch size. */
final class TrainingBenchmark implements Benchmark {
  private static final int WARM_UP_STEPS = 20;

  @Override
  public List<Figure> run(Bench bench) throws IOException, InterruptedException {
    TrainingDevice.choose(Device.CPU, System.err::println);
    try (StepTrial trial = new StepTrial(SwinPeer.THREADS)) {
      for (int i = 0; i < WARM_UP_STEPS; i++) {
        trial.step();
      }
      double ours = SwinPeer.bestRate(trial.batch(), 2, trial::step);
      var peer = SwinPeer.rates(bench, Architecture.COMPACT, trial.batch(), "--train");
      return List.of(
          new Figure(
              "Train the compact backbone (PyTorch)",
              "stamps/s",
              ours,
              peer.get("torch_train").asDouble(),
              "half as fast"));
    }
  }
}
