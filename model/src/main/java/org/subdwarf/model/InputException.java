package org.subdwarf.model;

/** What the user gave cannot be used. The message names the cause and the remedy. */
public final class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
