package org.subdwarf.vo.uws;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.dali.DaliServlet;
import org.subdwarf.vo.dali.Parameters;
import org.subdwarf.vo.dali.RequestException;
import org.subdwarf.vo.dali.VoTables;

/**
 * UWS 1.1 over a set of jobs. Map it to {@code /name/*}, with {@link DaliServlet#multipart}. A
 * job's owner is the request's remote user.
 */
public final class UwsServlet extends DaliServlet {
  private static final long MAX_WAIT_SECONDS = 25;
  private static final Set<String> CONTROLS =
      Set.of("PHASE", "ACTION", "EXECUTIONDURATION", "DESTRUCTION");

  private final Jobs jobs;

  /** Each WAIT holds one of the server's threads. Beyond these, it is answered at once. */
  private final Semaphore waiting = new Semaphore(64);

  public UwsServlet(Jobs jobs, @Nullable URI publicUrl) {
    super(publicUrl);
    this.jobs = jobs;
  }

  @Override
  protected void answer(List<String> path, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    answer(ownUrl(request), path, request, response);
  }

  /** Answers for a job list that lies within another servlet, at this URL. */
  public void answer(
      String listUrl, List<String> path, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    response.setHeader("Cache-Control", "no-store");
    String user = request.getRemoteUser();
    String method = request.getMethod();
    Parameters parameters = Parameters.of(request);
    if (path.isEmpty()) {
      switch (method) {
        case "POST" -> redirect(response, listUrl + "/" + create(request, parameters));
        case "DELETE" -> throw new RequestException(405, "Delete jobs one by one.");
        default ->
            send(response, JobDocuments.list(filtered(jobs.list(user), parameters), listUrl));
      }
      return;
    }
    Job job = jobs.find(path.getFirst(), user);
    String url = listUrl + "/" + job.id();
    String part = String.join("/", path.subList(1, path.size()));
    boolean posted = method.equals("POST");
    if (!posted && !method.equals("DELETE")) {
      show(part.isEmpty() ? awaited(job, parameters) : job, part, url, response);
    } else if (part.isEmpty()
        && (!posted || parameters.parsed("ACTION", "DELETE", word(Set.of("DELETE"))).isPresent())) {
      jobs.destroy(job.id());
      redirect(response, listUrl);
    } else if (posted) {
      change(job.id(), part, parameters);
      redirect(response, url);
    } else {
      throw new RequestException(405, "Only a whole job can be deleted.");
    }
  }

  private String create(HttpServletRequest request, Parameters parameters) throws IOException {
    String id =
        jobs.create(
                request.getRemoteUser(),
                request.getRemoteAddr(),
                rootUrl(request),
                withoutControls(parameters))
            .id();
    try {
      control(id, parameters);
    } catch (RequestException e) {
      jobs.destroy(id);
      throw e;
    }
    return id;
  }

  private void change(String id, String part, Parameters parameters) throws IOException {
    switch (part) {
      case "", "parameters" -> {
        Parameters own = withoutControls(parameters);
        if (!own.values().isEmpty() || !own.files().isEmpty()) {
          jobs.amend(id, own);
        }
      }
      case "phase", "executionduration", "destruction" ->
          parameters.required(part.toUpperCase(Locale.ROOT));
      default -> throw new RequestException(405, "A job's " + part + " cannot be changed.");
    }
    control(id, parameters);
  }

  private void control(String id, Parameters parameters) throws IOException {
    Optional<Long> seconds = parameters.count("EXECUTIONDURATION");
    Optional<Instant> destruction = time(parameters, "DESTRUCTION");
    String phase =
        parameters.parsed("PHASE", "RUN or ABORT", word(Set.of("RUN", "ABORT"))).orElse("");
    if (seconds.isPresent()) {
      jobs.setDuration(id, seconds.get());
    }
    if (destruction.isPresent()) {
      jobs.setDestruction(id, destruction.get());
    }
    if (phase.equals("RUN")) {
      jobs.run(id);
    } else if (phase.equals("ABORT")) {
      jobs.abort(id);
    }
  }

  private void show(Job job, String part, String url, HttpServletResponse response)
      throws IOException {
    switch (part) {
      case "" -> send(response, JobDocuments.job(job, url, jobs.progress(job)));
      case "parameters" -> send(response, JobDocuments.parameters(job));
      case "results" -> send(response, JobDocuments.results(job, url));
      case "phase" -> sendText(response, job.phase());
      case "executionduration" -> sendText(response, job.order().seconds());
      case "destruction" -> sendText(response, job.order().destruction());
      case "quote" -> sendText(response, "");
      case "owner" -> sendText(response, Objects.requireNonNullElse(job.owner(), ""));
      case "error" -> {
        String message =
            JobDocuments.failure(job)
                .orElseThrow(() -> RequestException.notFound("error: the job is " + job.phase()));
        send(response, VoTables.MEDIA_TYPE, VoTables.error(message));
      }
      case "results/result" -> {
        if (job.phase() != Phase.COMPLETED) {
          throw new RequestException(
              404, "The job is " + job.phase() + ", so it has no result. " + job.state().outcome());
        }
        try (InputStream in = Files.newInputStream(jobs.result(job))) {
          response.setContentType(job.state().outcome());
          response.setHeader("Content-Security-Policy", "sandbox");
          response.setContentLengthLong(job.state().resultBytes());
          in.transferTo(response.getOutputStream());
        }
      }
      default -> throw RequestException.notFound(part + " in a job");
    }
  }

  private Job awaited(Job job, Parameters parameters) throws IOException {
    long seconds =
        parameters
            .parsed("WAIT", "a whole number of seconds", text -> (long) Double.parseDouble(text))
            .orElse(0L);
    boolean expected =
        parameters.optional("PHASE").map(job.phase().name()::equalsIgnoreCase).orElse(true);
    if (seconds == 0 || !job.phase().isActive() || !expected || !waiting.tryAcquire()) {
      return job;
    }
    try {
      long granted = seconds < 0 ? MAX_WAIT_SECONDS : Math.min(seconds, MAX_WAIT_SECONDS);
      return jobs.await(job.id(), job.phase(), Duration.ofSeconds(granted));
    } catch (InterruptedException e) {
      throw new InterruptedIOException("The server is stopping");
    } finally {
      waiting.release();
    }
  }

  private static List<Job> filtered(List<Job> newestFirst, Parameters parameters) {
    List<String> phases = parameters.all("PHASE");
    Instant after = time(parameters, "AFTER").orElse(Instant.MIN);
    return newestFirst.stream()
        .filter(job ->
            phases.isEmpty() || phases.stream().anyMatch(job.phase().name()::equalsIgnoreCase))
        .filter(job -> job.created().isAfter(after))
        .limit(parameters.count("LAST").orElse(Long.MAX_VALUE))
        .toList();
  }

  private static Parameters withoutControls(Parameters parameters) {
    Map<String, List<String>> values = new LinkedHashMap<>(parameters.values());
    values.keySet().removeAll(CONTROLS);
    return new Parameters(values, parameters.files());
  }

  private static Function<String, String> word(Set<String> choices) {
    return text ->
        choices.stream()
            .filter(text::equalsIgnoreCase)
            .findFirst()
            .orElseThrow(IllegalArgumentException::new);
  }

  /** DALI's times are UTC, whether or not they end in Z. */
  private static Optional<Instant> time(Parameters parameters, String name) {
    return parameters.parsed(
        name,
        "a time such as 2030-01-31T12:00:00Z",
        text ->
            text.matches(".*T.*[Z+-].*")
                ? Instant.parse(text)
                : (text.contains("T")
                        ? LocalDateTime.parse(text)
                        : LocalDate.parse(text).atStartOfDay())
                    .toInstant(ZoneOffset.UTC));
  }

  private static void redirect(HttpServletResponse response, String url) {
    response.setStatus(HttpServletResponse.SC_SEE_OTHER);
    response.setHeader("Location", url);
  }
}
