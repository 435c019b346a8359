package org.subdwarf.portal.cli;

import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.StoppedRuns;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.model.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Manages the runs of a data folder, whoever owns them, also while a server runs.")
final class RunCommand implements Callable<Integer> {
  enum Action {
    LIST,
    PUBLISH,
    WITHDRAW,
    DELETE
  }

  @Parameters(
      index = "0",
      paramLabel = "list|publish|withdraw|delete",
      description = "List the runs, or publish one, withdraw it, or delete it with its stamps.")
  private Action action;

  @Parameters(index = "1", arity = "0..1", paramLabel = "ID", description = "The run.")
  private String id = "";

  @Mixin private DataOption data;

  @Override
  public Integer call() throws IOException {
    if (id.isEmpty() && action != Action.LIST) {
      throw new InputException("Name the run. 'subdwarf run list' shows their ids.");
    }
    RunStore store = new RunStore(data.open());
    StoppedRuns runs = new StoppedRuns(store);
    switch (action) {
      case LIST -> store.list(User.LOCAL).forEach(RunCommand::print);
      case PUBLISH -> runs.publish(id, User.LOCAL);
      case WITHDRAW -> runs.withdraw(id, User.LOCAL);
      case DELETE -> runs.delete(id, User.LOCAL);
    }
    return 0;
  }

  private static void print(Run run) {
    System.out.printf(
        "%s  %-11s  %-9s  %-12s  %s%n",
        run.id(),
        run.state().name().toLowerCase(Locale.ROOT),
        run.published() ? "published" : "private",
        run.plan().owner(),
        run.plan().title().replaceAll("\\p{C}", " "));
  }
}
