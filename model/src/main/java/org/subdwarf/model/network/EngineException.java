package org.subdwarf.model.network;

/** An engine or a device cannot run a network. The message is one clause that says why. */
public final class EngineException extends RuntimeException {
  public EngineException(String why) {
    super(why);
  }

  EngineException(Exception cause) {
    super(String.valueOf(cause.getMessage()).strip().replaceAll("\\s+", " "), cause);
  }
}
