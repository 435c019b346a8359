package org.subdwarf.vo.uws;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.vo.adql.AdqlException;
import org.subdwarf.vo.dali.Parameters;
import org.subdwarf.vo.dali.RequestException;

/**
 * The jobs of one service, kept in a folder so that they outlive the process. Only one instance may
 * use a folder at a time. {@link UwsServlet} puts them on the web.
 */
public final class Jobs implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Jobs.class);
  private static final int MAX_STARTS = 3;
  private static final Pattern RESULT_URL =
      Pattern.compile("https?://.*/([0-9a-f]{32})/results/result");

  private final JobFiles files;
  private final JobLimits limits;
  private final Work work;
  private final Map<String, Job> jobs = new LinkedHashMap<>();
  private final Map<String, Runner> runners = new HashMap<>();
  private final ScheduledExecutorService clock =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().daemon().name("job-clock").factory());
  private final Map<String, String> progress = new ConcurrentHashMap<>();
  private boolean closed;

  private record Runner(String client, Thread thread) {}

  /** Takes up the folder's jobs, and runs again those that were cut short. */
  public Jobs(Path folder, JobLimits limits, Work work) throws IOException {
    this.files = new JobFiles(folder);
    this.limits = limits;
    this.work = work;
    for (Job job : files.readAll()) {
      jobs.put(job.id(), job);
      if (job.phase() == Phase.EXECUTING) {
        record(
            job.state().starts() < MAX_STARTS
                ? job.queued()
                : job.ended(
                    Phase.ERROR,
                    "The server stopped " + MAX_STARTS + " times while running this job.",
                    0));
      }
    }
    clock.scheduleWithFixedDelay(this::tick, 0, 1, TimeUnit.SECONDS);
  }

  Job create(@Nullable String owner, String address, String rootUrl, Parameters parameters)
      throws IOException {
    String client = owner == null ? "address " + address : "user " + owner;
    checkRoom(client, true);
    Quota.checkFiles(parameters.files().size());
    String id = UUID.randomUUID().toString().replace("-", "");
    Instant now = Job.now();
    try {
      List<Job.File> kept = files.keep(id, List.of(), parameters.files());
      var order =
          new Job.Order(
              parameters.values(), kept, limits.time().toSeconds(), now.plus(limits.retention()));
      var job = new Job(id, owner, client, rootUrl, now, order, Job.State.NEW);
      save(job);
      return job;
    } catch (IOException e) {
      files.delete(id);
      throw e;
    }
  }

  synchronized Job find(String id, @Nullable String user) {
    Job job = get(id);
    if (!job.isOpenTo(user)) {
      throw missing();
    }
    return job;
  }

  /** The result that a URL of this service leads to, if the user may read it. */
  public synchronized Optional<Parameters.Upload> resultAt(String url, @Nullable String user) {
    Matcher id = RESULT_URL.matcher(url);
    return Optional.ofNullable(id.matches() ? jobs.get(id.group(1)) : null)
        .filter(job -> job.isOpenTo(user) && job.phase() == Phase.COMPLETED)
        .map(job -> new Parameters.Upload("", () -> Files.newInputStream(result(job))));
  }

  /** The user's own jobs, newest first. Anonymous jobs are in nobody's list. */
  synchronized List<Job> list(@Nullable String user) {
    return jobs.values().stream()
        .filter(job -> user != null && user.equals(job.owner()))
        .toList()
        .reversed();
  }

  /** The job once it has left the phase, or the time has passed. */
  synchronized Job await(String id, Phase phase, Duration time) throws InterruptedException {
    long deadline = System.nanoTime() + time.toNanos();
    while (!closed && get(id).phase() == phase && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    return get(id);
  }

  synchronized void amend(String id, Parameters changes) throws IOException {
    Job job = pending(id);
    Job.Order order = job.order();
    checkRoom(job.client(), false);
    Quota.checkFiles(order.files().size() + changes.files().size());
    Map<String, List<String>> values = order.merged(changes.values());
    new Parameters(values, Map.of()).checkSize();
    List<Job.File> kept = files.keep(id, order.files(), changes.files());
    save(job.with(new Job.Order(values, kept, order.seconds(), order.destruction())));
  }

  /** Zero, which UWS takes for no limit, gives the most that is allowed. */
  synchronized void setDuration(String id, long seconds) throws IOException {
    long most = limits.time().toSeconds();
    save(pending(id).withSeconds(seconds == 0 ? most : Math.min(seconds, most)));
  }

  synchronized void setDestruction(String id, Instant wanted) throws IOException {
    Instant latest = get(id).created().plus(limits.retention());
    save(get(id).withDestruction(wanted.isAfter(latest) ? latest : wanted));
  }

  synchronized void run(String id) throws IOException {
    if (get(id).phase() == Phase.PENDING) {
      save(get(id).queued());
      dispatch();
    }
  }

  synchronized void abort(String id) throws IOException {
    if (get(id).phase().isActive()) {
      save(get(id).ended(Phase.ABORTED, "", 0));
      interrupt(id);
    }
  }

  synchronized void destroy(String id) throws IOException {
    interrupt(id);
    files.delete(id);
    jobs.remove(id);
    notifyAll();
  }

  @Nullable String progress(Job job) {
    return job.phase() == Phase.EXECUTING ? progress.get(job.id()) : null;
  }

  Path result(Job job) {
    return files.result(job.id());
  }

  /** Stops the running jobs. They run again when the folder is next opened. */
  @Override
  public synchronized void close() {
    closed = true;
    clock.shutdown();
    runners.keySet().forEach(this::interrupt);
    notifyAll();
  }

  private Job get(String id) {
    return Optional.ofNullable(jobs.get(id)).orElseThrow(Jobs::missing);
  }

  private static RequestException missing() {
    return RequestException.notFound(
        "such job. It may have been deleted, or have passed its destruction time");
  }

  private Job pending(String id) {
    Job job = get(id);
    if (job.phase() != Phase.PENDING) {
      throw new RequestException(
          "The job is " + job.phase() + ", and can be changed only while PENDING.");
    }
    return job;
  }

  private synchronized long checkRoom(String client, boolean forNewJob) {
    return new Quota(limits, jobs.values()).check(client, forNewJob);
  }

  private synchronized void save(Job job) throws IOException {
    files.save(job);
    jobs.put(job.id(), job);
    notifyAll();
  }

  /** For changes that no client asked for, which must take effect even when the disk is full. */
  private synchronized void record(Job job) {
    try {
      save(job);
    } catch (IOException e) {
      LOG.error("Cannot save a job, so a restart will run it again", e);
      jobs.put(job.id(), job);
      notifyAll();
    }
  }

  private void interrupt(String id) {
    Optional.ofNullable(runners.get(id)).ifPresent(runner -> runner.thread.interrupt());
  }

  private synchronized void tick() {
    Instant now = Instant.now();
    for (Job job : closed ? List.<Job>of() : List.copyOf(jobs.values())) {
      Instant start = job.state().start();
      long seconds = job.order().seconds();
      try {
        if (job.order().destruction().isBefore(now)) {
          destroy(job.id());
        } else if (job.phase() == Phase.EXECUTING
            && start != null
            && start.plusSeconds(seconds).isBefore(now)) {
          String reason = "The job was stopped at its time limit of " + seconds + " s.";
          record(job.ended(Phase.ABORTED, reason, 0));
          interrupt(job.id());
        }
      } catch (IOException e) {
        LOG.error("Cannot end a job whose time is up", e);
      }
    }
    dispatch();
  }

  private void dispatch() {
    for (Job job : jobs.values().stream().filter(j -> j.phase() == Phase.QUEUED).toList()) {
      long own = runners.values().stream().filter(r -> r.client.equals(job.client())).count();
      if (!closed && runners.size() < limits.workers() && own < Math.max(1, limits.workers() / 2)) {
        record(job.started());
        Thread thread = Thread.ofPlatform().daemon().name("job").start(() -> execute(job));
        runners.put(job.id(), new Runner(job.client(), thread));
      }
    }
  }

  private void execute(Job job) {
    Phase phase = Phase.ERROR;
    String outcome = "The job failed. The server's log has the cause.";
    long bytes = 0;
    try {
      String mediaType;
      long room = checkRoom(job.client(), false);
      try (OutputStream out =
          new BufferedOutputStream(
              new CappedOutputStream(Files.newOutputStream(result(job)), room))) {
        mediaType =
            work.run(
                new Work.Task(
                    files.parameters(job),
                    job.owner(),
                    job.rootUrl(),
                    url -> resultAt(url, job.owner()),
                    text -> progress.put(job.id(), text),
                    files.memo(job.id())),
                out);
      }
      bytes = JobFiles.force(result(job));
      phase = Phase.COMPLETED;
      outcome = mediaType;
    } catch (RequestException | AdqlException e) {
      outcome = String.valueOf(e.getMessage());
    } catch (IOException | InterruptedException | RuntimeException e) {
      if (isRunning(job.id())) {
        LOG.error("A job failed", e);
      }
    } finally {
      finish(job.id(), phase, outcome, bytes);
    }
  }

  private synchronized boolean isRunning(String id) {
    return !closed && jobs.containsKey(id) && get(id).phase() == Phase.EXECUTING;
  }

  private synchronized void finish(String id, Phase phase, String outcome, long bytes) {
    runners.remove(id);
    progress.remove(id);
    Thread.interrupted();
    try {
      if (!closed && !(isRunning(id) && phase == Phase.COMPLETED)) {
        Files.deleteIfExists(files.result(id));
      }
    } catch (IOException e) {
      LOG.warn("Cannot delete an unfinished result", e);
    }
    if (isRunning(id)) {
      record(get(id).ended(phase, outcome, bytes));
    }
    dispatch();
  }
}
