package org.subdwarf.portal.cli;

import java.io.IOException;
import java.net.URI;
import java.util.function.Consumer;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.portal.server.Server;
import picocli.CommandLine.Option;

/** Says where the server listens, and runs it. */
final class ServerOptions {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; 0 takes a free one (default: ${DEFAULT-VALUE}).")
  private int port = 8080;

  /** Serves until the process is told to end, and then closes the workspace. */
  void serve(Workspace workspace, Consumer<URI> whenReady)
      throws IOException, InterruptedException {
    Server server = Server.start(workspace, port);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> {
              server.close();
              workspace.close();
            }));
    workspace.runs().recover();
    System.out.println("Subdwarf is ready at " + server.url());
    whenReady.accept(server.url());
    Thread.currentThread().join();
  }
}
