package org.subdwarf.catalogs.runs;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.frames.StampRequest;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.pipeline.Sky;
import org.subdwarf.catalogs.star.Target;

/** A real sky whose pixels pass through a fault, and which records the stamps it was asked for. */
final class FaultySky implements Sky {
  interface Fault {
    List<Cut> apply(int call, List<Cut> cuts) throws IOException, InterruptedException;
  }

  final List<StampRequest> delivered = new CopyOnWriteArrayList<>();
  volatile Fault fault = (call, cuts) -> cuts;
  volatile boolean simbadDown;
  volatile UnaryOperator<Target> afterMatch = target -> target;
  private final Sky real;
  private final AtomicInteger calls = new AtomicInteger();

  FaultySky(Sky real) {
    this.real = real;
  }

  @Override
  public List<Cut> cut(List<StampRequest> requests) throws IOException {
    if (requests.isEmpty()) {
      return List.of();
    }
    try {
      List<Cut> cuts = fault.apply(calls.getAndIncrement(), real.cut(requests));
      IntStream.range(0, cuts.size())
          .filter(i -> cuts.get(i) instanceof Cut.Done)
          .forEach(i -> delivered.add(requests.get(i)));
      return cuts;
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }

  @Override
  public List<Target> complete(List<Target> targets) throws IOException {
    return real.complete(targets).stream().map(afterMatch).toList();
  }

  @Override
  public List<Novelty> novelty(List<Target> targets) throws IOException {
    return simbadDown
        ? Collections.nCopies(targets.size(), new Novelty(Novelty.Kind.UNCHECKED, "SIMBAD", null))
        : real.novelty(targets);
  }

  @Override
  public boolean simulated() {
    return real.simulated();
  }

  @Override
  public void close() {}
}
