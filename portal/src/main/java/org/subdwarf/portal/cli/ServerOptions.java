package org.subdwarf.portal.cli;

import java.io.IOException;
import java.net.URI;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.portal.security.Accounts;
import org.subdwarf.portal.server.Address;
import org.subdwarf.portal.server.Server;
import picocli.CommandLine.Option;

/** Says where the server listens, and runs it. */
final class ServerOptions {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; 0 takes a free one (default: ${DEFAULT-VALUE}).")
  private int port = 8080;

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      description = "The HTTPS address that others reach it at. Writes then need a sign-in.")
  private @Nullable String publicUrl;

  @Option(
      names = "--listen",
      paramLabel = "ADDRESS",
      description = "The address to listen on (default: loopback). Needs --public-url.")
  private @Nullable String listen;

  Address address(Settings settings) {
    return Address.of(
        listen != null ? listen : settings.text("server.listen"),
        port,
        publicUrl != null ? publicUrl : settings.text("server.public-url"));
  }

  /** Serves until the process is told to end, and then closes the workspace. */
  static void serve(Workspace workspace, Address address, Consumer<URI> whenReady)
      throws IOException, InterruptedException {
    Server server = Server.start(workspace, address);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> {
              server.close();
              workspace.close();
            }));
    workspace.runs().recover();
    if (address.publicUrl() != null && new Accounts(workspace.data()).names().isEmpty()) {
      System.err.println(
          "There are no accounts, so visitors can only read. Add one with: subdwarf user add NAME --data "
              + workspace.data().root());
    }
    System.out.println(
        "Subdwarf is ready at "
            + server.url()
            + (address.publicUrl() == null ? "" : " for " + address.publicUrl()));
    whenReady.accept(Objects.requireNonNullElse(address.publicUrl(), server.url()));
    Thread.currentThread().join();
  }
}
