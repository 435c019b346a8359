package org.subdwarf.portal.bench;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;

/**
 * A server of this product, as its own process.
 *
 * @param url ends with a slash
 */
record Served(Process process, URI url) implements AutoCloseable {
  /** Returns once it is ready. */
  static Served start(ProcessBuilder builder) throws IOException {
    Process process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String ready = process.inputReader(StandardCharsets.UTF_8).readLine();
    if (ready == null) {
      throw new IOException("The server did not start");
    }
    return new Served(process, URI.create(ready.substring(ready.indexOf("http"))));
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
