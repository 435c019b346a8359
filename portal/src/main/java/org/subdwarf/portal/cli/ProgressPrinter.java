package org.subdwarf.portal.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.stream.Collectors;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunState;

/** Tells standard error how a run goes, every few seconds, and how it ended. */
final class ProgressPrinter {
  private static final long INTERVAL_NANOS = Duration.ofSeconds(3).toNanos();

  private long printed = System.nanoTime();
  private RunState state = RunState.QUEUED;

  synchronized void show(Run run) {
    if (run.state() == RunState.CLASSIFYING) {
      show(run.funnel());
    } else if (run.state().active()
        && !run.message().isEmpty()
        && (run.state() != state || due())) {
      System.err.println(run.message());
    }
    state = run.state();
  }

  synchronized void show(Funnel funnel) {
    if (due()) {
      System.err.printf(
          Locale.ROOT,
          "%,d of %,d stars done; %,d candidates%n",
          funnel.done(),
          funnel.selected(),
          funnel.candidates());
    }
  }

  /** Prints the funnel and returns the exit status that it calls for. */
  static int conclude(Funnel funnel, boolean simulated) {
    System.err.println(
        (simulated ? "Simulated stars: " : "")
            + funnel.steps().entrySet().stream()
                .map(step -> String.format(Locale.ROOT, "%,d %s", step.getValue(), step.getKey()))
                .collect(Collectors.joining(", ")));
    funnel.recovery().ifPresent(System.err::println);
    if (funnel.unchecked() > 0) {
      System.err.printf(
          Locale.ROOT,
          "%,d stars are unchecked; novelty_source names the catalogues that were missed. Repeat the command to ask them again.%n",
          funnel.unchecked());
    }
    if (funnel.unavailable() == 0) {
      return 0;
    }
    System.err.printf(
        Locale.ROOT,
        "%,d stars are unavailable; status_reason says why. Repeat the command that fetches them: it asks only for those.%n",
        funnel.unavailable());
    return 1;
  }

  private boolean due() {
    boolean due = System.nanoTime() - printed >= INTERVAL_NANOS;
    if (due) {
      printed = System.nanoTime();
    }
    return due;
  }
}
