package org.subdwarf.vo.db;

import java.io.InterruptedIOException;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.duckdb.DuckDBConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.vo.adql.AdqlException;

/** Runs statements, and stops those that pass their time or whose thread is interrupted. */
final class Watchdog implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
  private static final long PERIOD_MILLIS = 50;

  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(
          1, Thread.ofPlatform().daemon().name("query-watchdog").factory());

  /** Returns the number of rows written. */
  long execute(DuckDBConnection connection, String sql, Duration time)
      throws SQLException, InterruptedIOException {
    Thread caller = Thread.currentThread();
    long start = System.nanoTime();
    BooleanSupplier late = () -> System.nanoTime() - start > time.toNanos();
    try (Statement statement = connection.createStatement()) {
      Runnable check =
          () -> {
            try {
              if (caller.isInterrupted() || late.getAsBoolean()) {
                statement.cancel();
              }
            } catch (SQLException e) {
              LOG.debug("A query ended as it was being stopped", e);
            }
          };
      Future<?> watch =
          timer.scheduleWithFixedDelay(check, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
      try {
        return statement.executeLargeUpdate(sql);
      } finally {
        watch.cancel(false);
      }
    } catch (SQLException e) {
      if (caller.isInterrupted()) {
        throw new InterruptedIOException("The query was cancelled.");
      }
      if (late.getAsBoolean()) {
        throw new AdqlException(
            "The query was stopped at the time limit of %d s. Narrow it, or send it as an asynchronous job."
                .formatted(time.toSeconds()));
      }
      throw e;
    }
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
