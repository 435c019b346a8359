package org.subdwarf.portal.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "serve", description = "Runs the portal, TAP and SAMP.")
final class ServeCommand implements Callable<Integer> {
  @Mixin private ServerOptions server;
  @Mixin private ModelOptions model;
  @Mixin private ArchiveOptions archive;

  @Override
  public Integer call() throws IOException, InterruptedException {
    server.serve(archive.workspace(model), url -> {});
    return 0;
  }
}
