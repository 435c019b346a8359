package org.subdwarf.portal.security;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Counts each client's events, afresh every minute. */
final class RateLimit {
  private static final long MINUTE_NANOS = Duration.ofMinutes(1).toNanos();

  private final int perMinute;
  private final Map<String, Integer> counts = new HashMap<>();
  private long since = System.nanoTime();

  RateLimit(int perMinute) {
    this.perMinute = perMinute;
  }

  int perMinute() {
    return perMinute;
  }

  synchronized boolean admits(String client) {
    if (System.nanoTime() - since >= MINUTE_NANOS) {
      counts.clear();
      since = System.nanoTime();
    }
    return counts.merge(client, 1, Integer::sum) <= perMinute;
  }
}
