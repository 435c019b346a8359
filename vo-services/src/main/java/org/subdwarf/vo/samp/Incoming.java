package org.subdwarf.vo.samp;

import java.io.IOException;
import java.util.Optional;
import org.astrogrid.samp.Message;
import org.jspecify.annotations.Nullable;

/**
 * A message from another client.
 *
 * @param id null for a notification, which gets no reply
 */
public record Incoming(String sender, @Nullable String id, Message message) {
  /** A parameter that must be there. */
  public String required(String name) throws IOException {
    return optional(name)
        .orElseThrow(
            () -> new IOException(message.getMType() + " needs the parameter '" + name + "'."));
  }

  public Optional<String> optional(String name) {
    return message.getParam(name) instanceof String text && !text.isBlank()
        ? Optional.of(text.strip())
        : Optional.empty();
  }
}
