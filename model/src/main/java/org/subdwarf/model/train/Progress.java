package org.subdwarf.model.train;

import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;

/** Reports one phase of a training, a line at most every few seconds. */
final class Progress {
  private static final Duration INTERVAL = Duration.ofSeconds(10);

  private final Consumer<String> lines;
  private final String phase;
  private final long total;
  private final long first;
  private final long started = System.nanoTime();
  private long reported = started;

  /** Counts examples, of which {@code first} were done before this run. */
  Progress(Consumer<String> lines, String phase, long first, long total) {
    this.lines = lines;
    this.phase = phase;
    this.first = first;
    this.total = total;
  }

  void reach(long done, String detail) {
    long now = System.nanoTime();
    if (now - reported < INTERVAL.toNanos()) {
      return;
    }
    reported = now;
    double rate = (done - first) * 1e9 / (now - started);
    Duration left = Duration.ofSeconds((long) (Math.max(0, total - done) / rate));
    lines.accept(
        String.format(
            Locale.ROOT,
            "%s: %d%%, %s, %.1f examples a second, %d:%02d:%02d left",
            phase,
            Math.min(100, 100 * done / total),
            detail,
            rate,
            left.toHours(),
            left.toMinutesPart(),
            left.toSecondsPart()));
  }
}
