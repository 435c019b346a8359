package org.subdwarf.portal.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "fetch-sample")
final class FetchSampleCommand implements Callable<Integer> {
  @Override
  public Integer call() throws IOException {
    throw new UnsupportedOperationException();
  }
}
