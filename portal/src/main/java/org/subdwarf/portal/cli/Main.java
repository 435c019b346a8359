package org.subdwarf.portal.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.logging.Level;
import java.util.logging.LogManager;
import org.slf4j.LoggerFactory;
import org.subdwarf.catalogs.Version;
import org.subdwarf.model.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code subdwarf} command. */
@Command(
    name = "subdwarf",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Main.class,
    description = "Finds hot subdwarfs in SDSS images.",
    subcommands = {
      DemoCommand.class,
      ServeCommand.class,
      SearchCommand.class,
      ClassifyCommand.class,
      CutoutCommand.class,
      WhyCommand.class,
      RunCommand.class,
      RecoveryCommand.class,
      ImportCommand.class,
      TrainCommand.class,
      EvaluateCommand.class,
      FetchSampleCommand.class,
      DoctorCommand.class,
      TopcatCommand.class,
      UserCommand.class,
      BenchCommand.class
    })
public final class Main implements CommandLine.IVersionProvider {
  public static void main(String[] args) {
    System.exit(execute(args));
  }

  static int execute(String[] args) {
    // SLF4J complains if two threads race to start it.
    LoggerFactory.getILoggerFactory();
    // STIL and JSAMP chatter through java.util.logging.
    LogManager.getLogManager().getLogger("").setLevel(Level.SEVERE);
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(Main::explainUsage)
        .setExecutionExceptionHandler(Main::report)
        .execute(args);
  }

  @Override
  public String[] getVersion() {
    return new String[] {"Subdwarf " + Version.CURRENT};
  }

  private static int explainUsage(CommandLine.ParameterException e, String[] args) {
    CommandLine command = e.getCommandLine();
    if (args.length == 0) {
      command.usage(System.err);
    } else {
      System.err.println("subdwarf: " + e.getMessage());
      CommandLine.UnmatchedArgumentException.printSuggestions(e, System.err);
      System.err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    }
    return 2;
  }

  private static int report(Exception thrown, CommandLine command, CommandLine.ParseResult parsed) {
    switch (thrown instanceof UncheckedIOException wrapper ? wrapper.getCause() : thrown) {
      case InputException e -> System.err.println("subdwarf: " + e.getMessage());
      case FileSystemException e when e.getReason() == null ->
          System.err.println(
              "subdwarf: cannot use " + e.getFile() + " (" + e.getClass().getSimpleName() + ")");
      case IOException e -> System.err.println("subdwarf: " + e.getMessage());
      case null, default -> thrown.printStackTrace();
    }
    return thrown instanceof InputException ? 2 : 1;
  }
}
