package org.subdwarf.portal.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.subdwarf.portal.server.Address;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "serve", description = "Runs the portal, TAP and SAMP.")
final class ServeCommand implements Callable<Integer> {
  @Mixin private ServerOptions server;
  @Mixin private ModelOptions model;
  @Mixin private ArchiveOptions archive;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Address address = server.address(archive.settings());
    ServerOptions.serve(archive.workspace(model), address, url -> {});
    return 0;
  }
}
