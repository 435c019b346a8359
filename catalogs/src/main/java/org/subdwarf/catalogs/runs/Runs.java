package org.subdwarf.catalogs.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.files.JsonFiles;
import org.subdwarf.catalogs.files.ProcessLock;
import org.subdwarf.catalogs.pipeline.Pipeline;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.ModelInfo;

/** Starts, stops and publishes runs. A run goes on by itself, whatever becomes of its caller. */
public final class Runs implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Runs.class);

  private final RunStore store;
  private final Archive archive;
  private final Pipeline pipeline;
  private final ModelInfo model;
  private final RunWorker.Patience patience;
  private final int perUser;
  private final Semaphore longRuns;
  private final Semaphore shortRuns;
  private final Map<String, RunWorker> workers = new ConcurrentHashMap<>();
  private final List<Consumer<Run>> listeners = new CopyOnWriteArrayList<>();

  public Runs(
      RunStore store, Archive archive, Pipeline pipeline, ModelInfo model, Settings settings) {
    this.store = store;
    this.archive = archive;
    this.pipeline = pipeline;
    this.model = model;
    patience =
        new RunWorker.Patience(
            Duration.ofMinutes(settings.integer("runs.patience-minutes")),
            Duration.ofSeconds(settings.integer("runs.pause-seconds")));
    perUser = settings.integer("runs.per-user");
    longRuns = new Semaphore(settings.integer("runs.at-once"), true);
    shortRuns = new Semaphore(2 * settings.integer("runs.at-once"), true);
  }

  /** Starts a search of the archive, which is published when it is done. */
  public Run search(Selection selection, String title, User user) throws IOException {
    return create(plan(title, selection, user), Funnel.of(0), folder -> {});
  }

  /** Starts to classify a user's list, which stays private until that user publishes it. */
  public Run classify(UserTable list, String title, User user) throws IOException {
    return create(
        plan(title, null, user),
        Funnel.of(list.targets().size()),
        folder -> {
          folder.saveInput(list.table());
          JsonFiles.writeLines(folder.targets(), list.targets());
        });
  }

  /** Takes up a stopped run where it was left, or retries what a finished one could not get. */
  public Run resume(String id, User user) throws IOException {
    Run run = store.managed(id, user);
    if (!continues(run.plan())) {
      throw new InputException(
          "Run "
              + id
              + " was made with model "
              + run.plan().modelHash()
              + " on "
              + run.plan().archive()
              + ", and can only go on with those. A new run would reuse its cached stamps.");
    }
    admit(user);
    RunFolder folder = store.folder(id);
    ProcessLock lock = folder.lock();
    try {
      return start(
          new RunWorker(run.plan(), folder, folder.progress(), this::announce), folder, lock);
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  /**
   * Sees to it that a run is done or going on. False if it is gone, or needs another model or
   * archive.
   */
  public synchronized boolean takeUp(String id, User user) throws IOException {
    boolean inHand = workers.containsKey(id);
    Optional<Run> run = store.find(id, user).filter(found -> continues(found.plan()));
    if (!inHand && run.isPresent() && run.get().state() != RunState.DONE) {
      resume(id, user);
    }
    return run.isPresent();
  }

  /** The newest search for these stars with this model and archive, whatever its state. */
  public Optional<Run> earlierSearch(Selection selection, User user) throws IOException {
    return store.list(user).stream()
        .filter(run ->
            user.manages(run) && selection.equals(run.plan().selection()) && continues(run.plan()))
        .findFirst();
  }

  /** Takes up the runs that a kill or a shutdown cut short, and clears half-deleted ones away. */
  public void recover() throws IOException {
    for (String id : store.folderIds()) {
      try {
        Optional<Run> run = store.find(id, User.LOCAL);
        if (run.isEmpty()) {
          store.folder(id).deleteIfAbandoned();
        } else if (run.get().state() == RunState.INTERRUPTED) {
          takeUp(id, User.LOCAL);
        }
      } catch (IOException | InputException e) {
        // Another process may have taken it meanwhile, or the disk may still be full.
        LOG.warn("Run {} was not taken up: {}", id, e.getMessage());
      }
    }
  }

  /** Waits for a run of this process to stop. */
  public Run await(String id, User user) throws IOException, InterruptedException {
    RunWorker worker = workers.get(id);
    Run run = store.get(id, user);
    try {
      return worker == null ? run : worker.outcome().get();
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }

  /** How many runs this process has in hand. */
  public int unfinished() {
    return workers.size();
  }

  /** The first candidates of a run that is going on in this process. */
  public List<StarRow> firstCandidates(String id, User user) {
    RunWorker worker = workers.get(id);
    return worker != null && user.sees(worker.latest()) ? worker.firstCandidates() : List.of();
  }

  /** Stops a run and waits until it has. What it has done is kept for {@link #resume}. */
  public void cancel(String id, User user) throws IOException {
    Run run = store.managed(id, user);
    RunWorker worker = workers.get(id);
    if (worker != null) {
      worker.stop(RunState.CANCELLED);
      worker.outcome().join();
    } else if (run.state().active()) {
      throw new InputException("Run " + id + " belongs to another process. Stop it there.");
    }
  }

  public void publish(String id, User user) throws IOException {
    new StoppedRuns(store).publish(id, user);
    announce(store.get(id, user));
  }

  public void withdraw(String id, User user) throws IOException {
    new StoppedRuns(store).withdraw(id, user);
    announce(store.get(id, user));
  }

  /** Stops a run, and deletes it with its results and stamps. */
  public void delete(String id, User user) throws IOException {
    cancel(id, user);
    new StoppedRuns(store).delete(id, user);
  }

  /** Reports each change to a run of this process that the user may see, until it is closed. */
  public Subscription listen(User user, Consumer<Run> listener) {
    Consumer<Run> filtered =
        run -> {
          if (user.sees(run)) {
            listener.accept(run);
          }
        };
    listeners.add(filtered);
    return () -> listeners.remove(filtered);
  }

  /** Ends a {@link #listen}. */
  public interface Subscription extends AutoCloseable {
    @Override
    void close();
  }

  /** Stops the runs in hand, so that {@link #recover} takes them up. */
  @Override
  public void close() {
    List<RunWorker> running = List.copyOf(workers.values());
    running.forEach(worker -> worker.stop(RunState.INTERRUPTED));
    running.forEach(worker -> worker.outcome().join());
  }

  private Plan plan(String title, @Nullable Selection selection, User user) {
    admit(user);
    return Plan.of(title, user, selection, archive, model);
  }

  private void admit(User user) {
    if (!user.mayWrite()) {
      throw new InputException("Sign in to search or classify.");
    }
    long unfinished =
        workers.values().stream()
            .filter(worker -> worker.latest().plan().owner().equals(user.name()))
            .count();
    if (!user.equals(User.LOCAL) && unfinished >= perUser) {
      throw new InputException(
          "You have "
              + unfinished
              + " unfinished runs, which is the limit. Wait for one, or cancel one.");
    }
  }

  /** The plan is written last: until then the folder is no run. */
  private Run create(Plan plan, Funnel funnel, IOConsumer<RunFolder> fill) throws IOException {
    RunFolder folder = store.folder(plan.id());
    Files.createDirectory(folder.path());
    ProcessLock lock = folder.lock();
    try {
      fill.accept(folder);
      RunWorker worker =
          new RunWorker(
              plan,
              folder,
              new RunFolder.Progress(RunState.QUEUED, "", funnel, plan.selection() != null),
              this::announce);
      JsonFiles.write(folder.planFile(), plan);
      return start(worker, folder, lock);
    } catch (IOException | RuntimeException e) {
      lock.close();
      folder.delete();
      throw e;
    }
  }

  private Run start(RunWorker worker, RunFolder folder, ProcessLock lock) {
    Run run = worker.latest();
    boolean isShort = run.plan().isShortList(run.funnel().selected());
    RunSteps steps = new RunSteps(run.plan(), folder, archive, pipeline, worker);
    workers.put(run.id(), worker);
    worker.outcome().thenRun(() -> workers.remove(run.id(), worker));
    announce(run);
    Thread.ofPlatform()
        .name("run-" + run.id())
        .daemon()
        .start(() ->
            worker.work(
                steps,
                isShort ? shortRuns : longRuns,
                isShort ? RunWorker.Patience.NONE : patience,
                lock));
    return run;
  }

  private boolean continues(Plan plan) {
    return plan.modelHash().equals(model.hash()) && plan.archiveKey().equals(archive.key());
  }

  private void announce(Run run) {
    for (Consumer<Run> listener : listeners) {
      try {
        listener.accept(run);
      } catch (RuntimeException e) {
        LOG.warn("A listener to run {} failed", run.id(), e);
      }
    }
  }
}
