package org.subdwarf.catalogs.services;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.WebClient;

/**
 * Keeps a failed service out of the way for ten times as long as its failure took, up to an hour,
 * so that a long run spends little of its time on a dead one.
 */
public final class Rest {
  private static final int SHORTEST_SECONDS = 30;
  private static final int LONGEST_SECONDS = 3600;

  private volatile Instant until = Instant.EPOCH;

  public boolean resting() {
    return Instant.now().isBefore(until);
  }

  public void end() {
    until = Instant.EPOCH;
  }

  /** Does the work, and begins or ends the rest by its outcome. */
  public <T> T watch(WebClient.Attempt<T> work) throws IOException {
    Instant start = Instant.now();
    try {
      T result = work.run();
      end();
      return result;
    } catch (ServiceException e) {
      long cost = Duration.between(start, Instant.now()).toSeconds();
      until = Instant.now().plusSeconds(Math.clamp(10 * cost, SHORTEST_SECONDS, LONGEST_SECONDS));
      throw e;
    }
  }
}
