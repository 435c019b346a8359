package org.subdwarf.catalogs.services;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.WebClient;

/**
 * Keeps a failed service out of the way for ten times as long as its failure took, so that a long
 * run spends little of its time on a dead one.
 */
public final class Rest {
  private static final Duration SHORTEST = Duration.ofSeconds(30);

  private volatile Instant until = Instant.EPOCH;

  public boolean resting() {
    return Instant.now().isBefore(until);
  }

  /** Does the work, and begins or ends the rest by its outcome. */
  public <T> T watch(WebClient.Attempt<T> work) throws IOException {
    Instant start = Instant.now();
    try {
      T result = work.run();
      until = Instant.EPOCH;
      return result;
    } catch (ServiceException e) {
      Duration cost = Duration.between(start, Instant.now());
      until = Instant.now().plus(Collections.max(List.of(SHORTEST, cost.multipliedBy(10))));
      throw e;
    }
  }
}
