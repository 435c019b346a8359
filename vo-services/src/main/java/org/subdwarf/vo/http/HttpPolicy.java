package org.subdwarf.vo.http;

import java.time.Duration;

/**
 * How hard a client may press one service.
 *
 * @param connections the most requests in flight at once
 * @param attempts how often a request is tried in all
 * @param firstDelay the wait before the second attempt, which then doubles
 * @param longestDelay the longest wait; a Retry-After beyond it ends the attempts
 * @param silence how long the service may send nothing, before or within its reply
 */
public record HttpPolicy(
    int connections,
    int attempts,
    Duration firstDelay,
    Duration longestDelay,
    Duration connectTimeout,
    Duration silence) {

  /** The wait after so many failed attempts. */
  public Duration delayAfter(int failures) {
    Duration doubled = firstDelay.multipliedBy(1L << Math.min(failures - 1, 20));
    return doubled.compareTo(longestDelay) < 0 ? doubled : longestDelay;
  }
}
