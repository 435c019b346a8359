package org.subdwarf.portal.bench;

import java.io.IOException;
import java.util.List;

/** Measures one part of the product, beside its peer where it has one. */
public interface Benchmark {
  /**
   * One measurement.
   *
   * @param peer NaN where there is none
   * @param target in words, such as "3 times as fast"; may be empty
   */
  record Figure(String work, String unit, double ours, double peer, String target) {}

  /** Takes a few minutes at most, and throws if its answers differ from the peer's. */
  List<Figure> run(Bench bench) throws IOException, InterruptedException;
}
