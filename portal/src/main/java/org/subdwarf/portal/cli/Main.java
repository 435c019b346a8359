package org.subdwarf.portal.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.subdwarf.model.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code subdwarf} command. */
@Command(
    name = "subdwarf",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    description = "Finds hot subdwarfs in SDSS images.",
    subcommands = {
      DemoCommand.class,
      ServeCommand.class,
      SearchCommand.class,
      ClassifyCommand.class,
      WhyCommand.class,
      ImportCommand.class,
      UserCommand.class,
      BenchCommand.class,
      TrainCommand.class,
      EvaluateCommand.class,
      CutoutCommand.class,
      DoctorCommand.class,
      FetchSampleCommand.class
    })
public final class Main {
  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Main())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler(Main::report)
            .execute(args));
  }

  private static int report(Exception e, CommandLine command, CommandLine.ParseResult parsed) {
    if (e instanceof InputException
        || e instanceof IOException
        || e instanceof UncheckedIOException) {
      System.err.println("subdwarf: " + e.getMessage());
    } else {
      e.printStackTrace();
    }
    return e instanceof InputException ? 2 : 1;
  }
}
