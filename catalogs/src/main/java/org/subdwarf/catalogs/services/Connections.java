package org.subdwarf.catalogs.services;

import java.time.Duration;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.http.HttpPolicy;
import org.subdwarf.vo.http.ServiceException;

/** What every client of an archive shares: the retry settings, and the advice when offline. */
public final class Connections {
  private Connections() {}

  /** The {@code http.*} settings, for a service that may have so many requests in flight. */
  public static HttpPolicy policy(Settings settings, int connections) {
    return new HttpPolicy(
        Math.max(1, connections),
        settings.integer("http.attempts"),
        seconds(settings, "http.first-delay-seconds"),
        seconds(settings, "http.longest-delay-seconds"),
        seconds(settings, "http.connect-seconds"),
        seconds(settings, "http.silence-seconds"));
  }

  /** Adds what works offline to the message of a service that cannot be reached. */
  public static ServiceException withAdvice(ServiceException e) {
    if (e.kind() != ServiceException.Kind.UNREACHABLE) {
      return e;
    }
    return new ServiceException(
        e.kind(),
        e.status(),
        e.getMessage()
            + ". Check the network. Without one, try `subdwarf demo`, or classify from local frames"
            + " with --frames DIR.",
        e);
  }

  /** A setting that holds a number of seconds. */
  public static Duration seconds(Settings settings, String key) {
    double seconds = settings.number(key);
    if (!(seconds >= 0)) {
      throw new InputException("The setting " + key + " must be 0 or more, not " + seconds);
    }
    return Duration.ofMillis(Math.round(seconds * 1000));
  }
}
