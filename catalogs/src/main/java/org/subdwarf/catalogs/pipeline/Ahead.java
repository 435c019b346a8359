package org.subdwarf.catalogs.pipeline;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Works through a list one item ahead of its reader, so that two stages overlap. */
final class Ahead<I, O> implements AutoCloseable {
  /** One item's work. */
  interface Step<I, O> {
    O apply(I item) throws IOException;
  }

  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("pipeline").daemon().factory());
  private final Iterator<I> items;
  private final Step<I, O> step;
  private @Nullable Future<O> coming;

  Ahead(List<I> items, Step<I, O> step) {
    this.items = items.iterator();
    this.step = step;
    startNext();
  }

  O next() throws IOException {
    try {
      O done = Objects.requireNonNull(coming).get();
      startNext();
      return done;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Cancelled");
    } catch (ExecutionException e) {
      switch (e.getCause()) {
        case IOException cause -> throw cause;
        case RuntimeException cause -> throw cause;
        case null, default -> throw new IllegalStateException(e);
      }
    }
  }

  private void startNext() {
    if (items.hasNext()) {
      I item = items.next();
      coming = worker.submit(() -> step.apply(item));
    } else {
      coming = null;
    }
  }

  /** Interrupts the work in hand and waits for it to end. */
  @Override
  public void close() {
    worker.shutdownNow();
    worker.close();
  }
}
