package org.subdwarf.portal.bench;

import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Every benchmark, by the name that {@code subdwarf bench} knows it by. */
public enum Benchmarks implements Benchmark {
  START,
  NETWORK,
  TRAINING,
  FRAMES,
  TAP,
  SAMP,
  SCALE;

  @Override
  public List<Figure> run(Bench bench) throws IOException, InterruptedException {
    Benchmark benchmark =
        switch (this) {
          case START -> new StartBenchmark();
          case NETWORK -> new NetworkBenchmark();
          case TRAINING -> new TrainingBenchmark();
          case FRAMES -> new FramesBenchmark();
          case TAP -> new TapBenchmark();
          case SAMP -> new SampBenchmark();
          case SCALE -> new ScaleBenchmark();
        };
    return benchmark.run(bench);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
