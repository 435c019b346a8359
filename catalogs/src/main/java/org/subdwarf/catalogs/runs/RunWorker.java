package org.subdwarf.catalogs.runs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.catalogs.files.ProcessLock;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.http.ServiceException;

/** Carries one run on a thread of its own, sitting out failures of the services. */
final class RunWorker implements RunSteps.Reporter {
  /** How long to bear with a failing service, and how often to try it meanwhile. */
  record Patience(Duration limit, Duration pause) {
    /** For a short list, whose user is waiting. */
    static final Patience NONE = new Patience(Duration.ZERO, Duration.ZERO);
  }

  private static final Logger LOG = LoggerFactory.getLogger(RunWorker.class);
  private static final int FIRST_CANDIDATES = 200;

  private final Plan plan;
  private final RunFolder folder;
  private final boolean open;
  private final Consumer<Run> listener;
  private final List<StarRow> candidates = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Run> outcome = new CompletableFuture<>();
  private volatile Run latest;
  private boolean underWay;
  private @Nullable Instant failingSince;
  private @Nullable Thread interruptible;
  private @Nullable RunState stoppedAs;

  RunWorker(Plan plan, RunFolder folder, RunFolder.Progress progress, Consumer<Run> listener)
      throws IOException {
    this.plan = plan;
    this.folder = folder;
    this.open = progress.open();
    this.listener = listener;
    latest = new Run(plan, RunState.QUEUED, "", progress.funnel(), folder.published());
    save();
  }

  Run latest() {
    return latest;
  }

  List<StarRow> firstCandidates() {
    return List.copyOf(candidates);
  }

  /** Completes with the last state, once the run's lock is free. */
  CompletableFuture<Run> outcome() {
    return outcome;
  }

  synchronized void stop(RunState as) {
    stoppedAs = as;
    if (interruptible != null) {
      interruptible.interrupt();
    }
  }

  /** Does the run once it has a place, and then gives up its lock. */
  void work(RunSteps steps, Semaphore places, Patience patience, ProcessLock lock) {
    try (lock) {
      try {
        allowInterrupts();
        places.acquire();
        try {
          finish(persevere(steps, patience));
        } finally {
          places.release();
        }
      } catch (Exception | OutOfMemoryError e) {
        fail(e);
      }
    } catch (IOException e) {
      LOG.warn("Could not record the end of run {}: {}", plan.id(), e.toString());
    } finally {
      listener.accept(latest);
      outcome.complete(latest);
    }
  }

  @Override
  public void report(RunState state, String message, Funnel funnel) throws IOException {
    latest = new Run(plan, state, message, funnel, latest.published());
    save();
    listener.accept(latest);
  }

  @Override
  public void advanced() {
    underWay = true;
    failingSince = null;
  }

  @Override
  public void found(List<StarRow> rows) {
    if (rows.stream().anyMatch(row -> row.status() == Status.OK)) {
      advanced();
    }
    candidates.addAll(
        rows.stream()
            .filter(row -> row.is(Column.CANDIDATE))
            .limit(FIRST_CANDIDATES - candidates.size())
            .toList());
  }

  /** A run that never got going fails at once; one that did waits for the service to return. */
  private Funnel persevere(RunSteps steps, Patience patience)
      throws IOException, InterruptedException {
    boolean mayRepeat = plan.selection() != null;
    while (true) {
      try {
        Funnel funnel = steps.run();
        if (funnel.unavailable() == 0 || !mayRepeat) {
          return funnel;
        }
        mayRepeat = false;
      } catch (ServiceException e) {
        failingSince = failingSince == null ? Instant.now() : failingSince;
        if (!underWay || !failingSince.plus(patience.limit()).isAfter(Instant.now())) {
          throw e;
        }
        report(
            RunState.WAITING,
            e.getMessage() + " Trying again in " + patience.pause().toSeconds() + " s.",
            latest.funnel());
        Thread.sleep(patience.pause());
      }
    }
  }

  private void finish(Funnel funnel) throws IOException {
    forbidInterrupts();
    report(RunState.CLASSIFYING, "", funnel);
    if (open) {
      folder.publish();
    }
    latest = new Run(plan, RunState.DONE, "", funnel, open);
    save();
  }

  private void fail(Throwable cause) throws IOException {
    RunState stopped = forbidInterrupts();
    boolean expected =
        cause instanceof IOException
            || cause instanceof UncheckedIOException
            || cause instanceof InputException;
    if (stopped == null && !expected) {
      LOG.error("Run {} failed", plan.id(), cause);
    }
    String message = expected ? String.valueOf(cause.getMessage()) : cause.toString();
    latest =
        new Run(
            plan,
            stopped != null ? stopped : RunState.FAILED,
            stopped != null ? "" : message,
            latest.funnel(),
            folder.published());
    save();
  }

  private synchronized void allowInterrupts() throws InterruptedException {
    if (stoppedAs != null) {
      throw new InterruptedException();
    }
    interruptible = Thread.currentThread();
  }

  /** An interrupt would abort the writing of the last state. Returns how the run was stopped. */
  private synchronized @Nullable RunState forbidInterrupts() {
    interruptible = null;
    Thread.interrupted();
    return stoppedAs;
  }

  private void save() throws IOException {
    folder.save(new RunFolder.Progress(latest.state(), latest.message(), latest.funnel(), open));
  }
}
