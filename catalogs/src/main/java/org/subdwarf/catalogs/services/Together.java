package org.subdwarf.catalogs.services;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.subdwarf.vo.http.WebClient;

/** Runs independent requests at the same time. */
public final class Together {
  private static final int MOST_THREADS = 8;

  private Together() {}

  /** The answers, in order. A failure or an interrupt abandons the others. */
  public static <I, O> List<O> map(List<I> items, Fallbacks.Call<I, O> call) throws IOException {
    ExecutorService threads =
        Executors.newFixedThreadPool(
            MOST_THREADS, Thread.ofPlatform().name("archive").daemon().factory());
    try {
      List<Future<O>> coming =
          items.stream().map(item -> threads.submit(() -> call.ask(item))).toList();
      List<O> answers = new ArrayList<>();
      for (Future<O> answer : coming) {
        answers.add(answer.get());
      }
      return answers;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted");
    } catch (ExecutionException e) {
      throw WebClient.rethrown(e);
    } finally {
      threads.shutdownNow();
    }
  }
}
