package org.subdwarf.vo.http;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A remote service failed. The message names it and quotes what it said. */
public final class ServiceException extends IOException {
  /** What kind of failure it was, which decides whether to try again. */
  public enum Kind {
    /** No connection could be made: the network or the host is down. */
    UNREACHABLE,
    /** The service was busy, too slow or cut its reply short. Another try may work. */
    TRANSIENT,
    /** The service refused this request, and would do so again. */
    REFUSED,
    /** The answer is larger than the service will give. A smaller request may work. */
    OVERFLOW,
    /** The query ran for longer than is allowed. A smaller request may work. */
    TIMED_OUT
  }

  private final Kind kind;
  private final int status;

  public ServiceException(Kind kind, String message) {
    this(kind, 0, message, null);
  }

  public ServiceException(Kind kind, int status, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.kind = kind;
    this.status = status;
  }

  public Kind kind() {
    return kind;
  }

  /** The HTTP status that told of the failure, or 0. */
  public int status() {
    return status;
  }
}
