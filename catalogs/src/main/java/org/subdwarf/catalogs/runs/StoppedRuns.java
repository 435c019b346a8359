package org.subdwarf.catalogs.runs;

import java.io.IOException;
import org.apache.commons.io.function.IOConsumer;
import org.subdwarf.catalogs.files.ProcessLock;
import org.subdwarf.model.InputException;

/** Changes runs that no process is working on, which takes neither an archive nor a model. */
public record StoppedRuns(RunStore store) {
  public void publish(String id, User user) throws IOException {
    if (store.managed(id, user).state() != RunState.DONE) {
      throw new InputException("Run " + id + " has not finished, so it cannot be published.");
    }
    change(
        id,
        user,
        folder -> {
          folder.save(folder.progress().withOpen(true));
          folder.publish();
        });
  }

  public void withdraw(String id, User user) throws IOException {
    change(
        id,
        user,
        folder -> {
          folder.withdraw();
          folder.save(folder.progress().withOpen(false));
        });
  }

  /** Deletes a run with its results and stamps. */
  public void delete(String id, User user) throws IOException {
    change(id, user, RunFolder::delete);
  }

  private void change(String id, User user, IOConsumer<RunFolder> change) throws IOException {
    RunFolder folder = store.folder(store.managed(id, user).id());
    try (ProcessLock unused = folder.lock()) {
      change.accept(folder);
    }
  }
}
