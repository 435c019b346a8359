package org.subdwarf.model.classify;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Spreads work over the cores, a batch at a time. */
public final class Batches {
  private Batches() {}

  /** The results of each batch of the items, joined in order. */
  public static <T, R> List<R> map(List<T> items, int size, Function<List<T>, List<R>> work) {
    return IntStream.range(0, Math.ceilDiv(items.size(), size))
        .parallel()
        .mapToObj(i -> work.apply(items.subList(i * size, Math.min(items.size(), (i + 1) * size))))
        .flatMap(List::stream)
        .toList();
  }
}
