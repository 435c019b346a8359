package org.subdwarf.vo.uws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.vo.dali.Parameters;
import org.subdwarf.vo.tap.LoopbackServer;
import org.subdwarf.vo.tap.Web;

class JobsTest {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @TempDir private Path folder;
  private final CountDownLatch gate = new CountDownLatch(1);
  private final AtomicInteger interrupts = new AtomicInteger();
  private Jobs jobs;
  private LoopbackServer server;
  private Web ann;

  /** Echoes SAY and the uploads, after waiting at the gate if HOLD is given. */
  private String echo(Work.Task task, OutputStream out) throws IOException, InterruptedException {
    try {
      if (!task.parameters().all("HOLD").isEmpty()) {
        task.progress().accept("at the gate");
        gate.await();
      }
    } catch (InterruptedException e) {
      interrupts.incrementAndGet();
      throw e;
    }
    out.write(task.parameters().required("SAY").getBytes(StandardCharsets.UTF_8));
    for (Parameters.Upload upload : task.parameters().files().values()) {
      try (InputStream in = upload.content().get()) {
        in.transferTo(out);
      }
    }
    return "text/plain";
  }

  @BeforeEach
  void start() throws IOException {
    jobs =
        new Jobs(
            folder,
            new JobLimits(2, 5, 4 << 20, Duration.ofHours(1), Duration.ofDays(1)),
            this::echo);
    var uws = new UwsServlet(jobs, null);
    HttpServlet signedIn =
        new HttpServlet() {
          @Override
          protected void service(HttpServletRequest request, HttpServletResponse response)
              throws ServletException, IOException {
            String user = request.getHeader("X-User");
            ServletRequest named =
                new HttpServletRequestWrapper(request) {
                  @Override
                  public String getRemoteUser() {
                    return user.isEmpty() ? null : user;
                  }
                };
            uws.service(named, response);
          }
        };
    server = new LoopbackServer(Map.of("/jobs/*", signedIn));
    ann = as("ann");
  }

  @AfterEach
  void stop() throws IOException {
    jobs.close();
    server.close();
  }

  private Web as(String user) {
    return new Web(server.url().toString(), user);
  }

  /** The new job's path. */
  private static String path(Web.Reply created) {
    assertThat(created.status()).as(created.text()).isEqualTo(303);
    return created.location().substring(created.location().indexOf("jobs/"));
  }

  private static void awaitPhase(Web web, String job, String phase) {
    await()
        .atMost(PATIENCE)
        .untilAsserted(() -> assertThat(web.get(job + "/phase").text()).isEqualTo(phase));
  }

  @Test
  void aJobIsChangedRunAwaitedAndDeleted() {
    String job = path(ann.post("jobs", "SAY", "first", "HOLD", "yes", "RUNID", "mine"));
    ann.post(job + "/parameters", "say", "second");
    assertThat(ann.get(job).text()).contains(">PENDING<", "<uws:runId>mine<", "<uws:ownerId>ann<");
    assertThat(ann.get(job + "/results/result").status()).isEqualTo(404);
    assertThat(ann.post(job + "/phase", "PHASE", "RUN").location()).endsWith(job);
    await().atMost(PATIENCE).until(() -> ann.get(job).text().contains("at the gate"));
    assertThat(ann.post(job + "/parameters", "SAY", "third").status()).isEqualTo(400);
    assertThat(ann.get(job + "?WAIT=-1&PHASE=QUEUED").text()).contains(">EXECUTING<");
    CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS).execute(gate::countDown);
    assertThat(ann.get(job + "?WAIT=-1").text()).contains(">COMPLETED<", job + "/results/result");
    assertThat(ann.get(job + "/results/result").text()).isEqualTo("second");
    assertThat(ann.delete(job).location()).endsWith("/jobs");
    assertThat(ann.get(job).status()).isEqualTo(404);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFailureKeepsItsReason() {
    String job = path(ann.post("jobs", "PHASE", "RUN"));
    awaitPhase(ann, job, "ERROR");
    assertThat(List.of(ann.get(job).text(), ann.get(job + "/error").text()))
        .allMatch(text -> text.contains("SAY is missing"));
  }

  @Test
  void abortTimeLimitAndDestructionEachStopTheWork() {
    String aborted = path(ann.post("jobs", "HOLD", "yes", "PHASE", "RUN"));
    ann.post(aborted + "/phase", "PHASE", "ABORT");
    awaitPhase(ann, aborted, "ABORTED");
    String slow = path(ann.post("jobs", "HOLD", "yes", "EXECUTIONDURATION", "1", "PHASE", "RUN"));
    awaitPhase(ann, slow, "ABORTED");
    assertThat(ann.get(slow).text()).contains("time limit of 1 s");
    String doomed =
        path(ann.post("jobs", "HOLD", "yes", "PHASE", "RUN", "DESTRUCTION", "2999-01-01"));
    assertThat(Instant.parse(ann.get(doomed + "/destruction").text()))
        .isBefore(Instant.now().plus(Duration.ofDays(2)));
    awaitPhase(ann, doomed, "EXECUTING");
    ann.post(doomed + "/destruction", "DESTRUCTION", "2020-01-01T00:00:00");
    await().atMost(PATIENCE).until(() -> ann.get(doomed).status() == 404 && interrupts.get() == 3);
  }

  @Test
  void jobsSurviveARestart() throws IOException {
    String done = path(ann.post("jobs", "SAY", "kept", "PHASE", "RUN"));
    awaitPhase(ann, done, "COMPLETED");
    String running =
        path(ann.upload("jobs", new byte[] {'!'}, "SAY", "again", "HOLD", "yes", "PHASE", "RUN"));
    String pending = path(ann.post("jobs"));
    stop();
    await().atMost(PATIENCE).until(() -> interrupts.get() == 1);
    gate.countDown();
    start();
    awaitPhase(ann, running, "COMPLETED");
    assertThat(ann.get(running + "/results/result").text()).isEqualTo("again!");
    assertThat(ann.get(done + "/results/result").text()).isEqualTo("kept");
    assertThat(ann.get(pending + "/phase").text()).isEqualTo("PENDING");
  }

  @Test
  void strangersSeeNothingOfAJob() {
    String job = path(ann.post("jobs", "SAY", "private", "PHASE", "RUN"));
    String anonymous = path(as("").post("jobs"));
    awaitPhase(ann, job, "COMPLETED");
    for (Web stranger : List.of(as("bob"), as(""))) {
      assertThat(stranger.get("jobs").text()).doesNotContain("jobref");
      assertThat(
              List.of(
                  stranger.get(job),
                  stranger.get(job + "/results/result"),
                  stranger.delete(job),
                  stranger.post(job + "/phase", "PHASE", "ABORT")))
          .allMatch(reply -> reply.status() == 404);
    }
    assertThat(ann.get("jobs").text()).contains(job).doesNotContain(anonymous);
    String result = server.url() + job + "/results/result";
    assertThat(jobs.resultAt(result, "ann")).isPresent();
    assertThat(jobs.resultAt(result, "bob")).isEmpty();
    assertThat(as("").get(anonymous).status()).isEqualTo(200);
  }

  @Test
  void listsAreFiltered() {
    String old = path(ann.post("jobs", "PHASE", "ABORT"));
    String recent = path(ann.post("jobs"));
    assertThat(ann.get("jobs?PHASE=ABORTED&PHASE=ERROR").text())
        .contains(old)
        .doesNotContain(recent);
    assertThat(ann.get("jobs?LAST=1").text()).contains(recent).doesNotContain(old);
    assertThat(ann.get("jobs?AFTER=2020-01-01T00:00:00Z").text()).contains(old, recent);
    assertThat(ann.get("jobs?AFTER=2999-01-01T00:00:00Z").text()).doesNotContain("jobref");
  }

  @Test
  void theNamesOfParametersCountAgainstTheAllowance() {
    String job = path(ann.post("jobs", "N".repeat(20_000), "1"));
    assertThat(ann.post("jobs").status()).isEqualTo(429);
    ann.delete(job);
    assertThat(ann.post("jobs").status()).isEqualTo(303);
  }

  @Test
  void oneClientCannotTakeEverything() {
    List<String> held =
        Stream.generate(() -> path(ann.post("jobs", "HOLD", "yes", "PHASE", "RUN")))
            .limit(5)
            .toList();
    assertThat(ann.post("jobs").status()).isEqualTo(429);
    assertThat(ann.get(held.get(1) + "/phase").text()).isEqualTo("QUEUED");
    Web bob = as("bob");
    awaitPhase(bob, path(bob.post("jobs", "SAY", "hello", "PHASE", "RUN")), "COMPLETED");
    String large = path(bob.upload("jobs", new byte[600_000], "SAY", "much", "PHASE", "RUN"));
    awaitPhase(bob, large, "ERROR");
    assertThat(bob.get(large).text()).contains("left for your jobs");
  }
}
