package org.subdwarf.vo.http;

import java.io.IOException;

/** A remote service failed for good. The message names it and quotes what it said. */
public final class ServiceException extends IOException {
  public ServiceException(String message) {
    super(message);
  }

  public ServiceException(String message, Throwable cause) {
    super(message, cause);
  }
}
