package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;

/**
 * Runs a bounded number of tasks at once. Callers take turns task by task, so that one with a
 * single star does not wait for another's whole batch.
 */
public final class Workers implements AutoCloseable {
  /** Room for a frame, both packed and unpacked, and for the rest of the program's share. */
  private static final long HEAP_BYTES_EACH = 80 << 20;

  /** A piece of work. */
  public interface Task {
    void run() throws IOException;
  }

  private final int count;
  private final Semaphore turns;
  private volatile boolean closed;

  /** One worker for each core and so many more to wait for the network, if the heap allows. */
  public Workers(int waiting) {
    Runtime runtime = Runtime.getRuntime();
    count =
        Math.clamp(
            runtime.maxMemory() / HEAP_BYTES_EACH, 1, runtime.availableProcessors() + waiting);
    turns = new Semaphore(count, true);
  }

  /** Starts the tasks in order. After a failure or an interrupt, none is left running. */
  public void runAll(List<Task> tasks) throws IOException {
    try (ExecutorService threads = Executors.newFixedThreadPool(count)) {
      try {
        CompletionService<Boolean> finished = new ExecutorCompletionService<>(threads);
        List<Future<Boolean>> started =
            tasks.stream().map(task -> finished.submit(() -> runInTurn(task))).toList();
        for (int i = 0; i < started.size(); i++) {
          finished.take().get();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("Interrupted");
      } catch (ExecutionException e) {
        if (e.getCause() instanceof IOException failure) {
          throw failure;
        }
        if (e.getCause() instanceof RuntimeException failure) {
          throw failure;
        }
        throw new IllegalStateException(e.getCause());
      } finally {
        threads.shutdownNow();
      }
    }
  }

  /** Lets no more tasks start. */
  @Override
  public void close() {
    closed = true;
  }

  private boolean runInTurn(Task task) throws IOException, InterruptedException {
    turns.acquire();
    try {
      if (closed) {
        throw new InterruptedIOException("Stopped");
      }
      task.run();
      return true;
    } finally {
      turns.release();
    }
  }
}
