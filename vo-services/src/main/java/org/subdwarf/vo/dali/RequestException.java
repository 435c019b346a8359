package org.subdwarf.vo.dali;

/** A request is refused. The message is meant for its sender. */
public final class RequestException extends RuntimeException {
  private final int status;

  public RequestException(int status, String message) {
    super(message);
    this.status = status;
  }

  /** With status 400. */
  public RequestException(String message) {
    this(400, message);
  }

  public static RequestException notFound(String what) {
    return new RequestException(404, "There is no " + what + ".");
  }

  public int status() {
    return status;
  }
}
