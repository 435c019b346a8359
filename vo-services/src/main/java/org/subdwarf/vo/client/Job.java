package org.subdwarf.vo.client;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.subdwarf.vo.http.ErrorText;
import org.subdwarf.vo.http.Request;
import org.subdwarf.vo.http.Response;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.ServiceException.Kind;
import org.subdwarf.vo.http.WebClient;

/** A UWS job on a remote service, which is deleted when closed. */
final class Job implements AutoCloseable {
  private static final int MOST_DOCUMENT_BYTES = 1 << 22;
  private static final Duration FIRST_POLL = Duration.ofMillis(25);
  private static final Duration POLL_IF_WAIT_IS_IGNORED = Duration.ofSeconds(1);
  private static final Duration LONGEST_POLL = Duration.ofSeconds(15);

  private static final Pattern TOO_LONG =
      Pattern.compile("(?i)timed?[- ]?out|time limit|execution (time|duration)");

  private final Instant created = Instant.now();
  private final WebClient web;
  private final URI uri;
  private boolean started;
  private String whyNotStarted = "";

  private Job(WebClient web, URI uri) {
    this.web = web;
    this.uri = uri;
  }

  static Job create(WebClient web, Request creation) throws IOException {
    return new Job(
        web,
        web.send(
            creation.unredirected(),
            response -> {
              Optional<URI> location = response.location();
              return location.isPresent()
                  ? location.get()
                  : URI.create(creation.uri() + "/" + Request.encode(status(response).id()));
            }));
  }

  /** Waits until the job has completed, and returns the address of its result. */
  URI await(Duration limit) throws IOException {
    Duration interval = FIRST_POLL;
    JobStatus job = poll(false);
    while (!job.phase().equals("COMPLETED")) {
      Duration age = Duration.between(created, Instant.now());
      boolean pending = job.phase().equals("PENDING");
      if (Set.of("ERROR", "ABORTED", "ARCHIVED").contains(job.phase())) {
        throw failure(job);
      } else if (age.compareTo(pending ? web.policy().silence() : limit) > 0) {
        throw web.failure(
            job.phase().equals("EXECUTING") ? Kind.TIMED_OUT : Kind.TRANSIENT,
            uri,
            "left the query " + job.phase() + " for " + age.toSeconds() + " s" + whyNotStarted);
      } else if (pending) {
        start();
      }
      Instant asked = Instant.now();
      String before = job.phase();
      if (job.blocks() && !pending) {
        job = poll(true);
        if (job.phase().equals(before)) {
          interval = Collections.max(List.of(interval, POLL_IF_WAIT_IS_IGNORED));
          WebClient.pause(Duration.between(Instant.now(), asked.plus(interval)));
        }
      } else {
        WebClient.pause(interval);
        job = poll(false);
      }
      interval = Collections.min(List.of(interval.multipliedBy(2), LONGEST_POLL));
    }
    return child("results/result");
  }

  /** Some services ignore PHASE=RUN at creation; others say PENDING of a job that has started. */
  private void start() throws IOException {
    try {
      if (!started) {
        web.sendOnce(
            Request.post(child("phase"), Map.of("PHASE", "RUN")).unredirected(), Response::status);
        started = true;
      }
    } catch (ServiceException e) {
      whyNotStarted = ": " + e.getMessage();
    }
  }

  /** Bears with an outage for as long as the job has run, which is what giving up would lose. */
  private JobStatus poll(boolean block) throws IOException {
    long waitSeconds = Math.clamp(web.policy().silence().toSeconds() / 2, 1, 30);
    Instant deadline = Instant.now().plus(Duration.between(created, Instant.now()));
    while (true) {
      try {
        return web.send(
            Request.get(block ? URI.create(uri + "?WAIT=" + waitSeconds) : uri), Job::status);
      } catch (ServiceException e) {
        if (e.status() == 404) {
          throw web.failure(Kind.TRANSIENT, uri, "has lost the query's job");
        } else if (e.kind() == Kind.REFUSED || Instant.now().isAfter(deadline)) {
          throw e;
        }
        WebClient.pause(web.policy().delayAfter(web.policy().attempts()));
      }
    }
  }

  /** The summary is often a bare "error", with the reason in the error document. */
  private ServiceException failure(JobStatus job) throws IOException {
    if (!job.phase().equals("ERROR")) {
      // A service aborts a job that has used up its time (UWS 1.1, section 2.1.3).
      Kind kind = job.phase().equals("ABORTED") ? Kind.TIMED_OUT : Kind.TRANSIENT;
      return web.failure(kind, uri, "ended the query as " + job.phase());
    }
    String said = job.error().isEmpty() ? "" : ErrorText.line(job.error());
    try {
      String detail =
          ErrorText.of(web.sendOnce(Request.get(child("error")), reply -> reply.text(1 << 15)));
      said = detail.contains(said) ? detail : said + " " + detail;
    } catch (ServiceException e) {
      said = said.isEmpty() ? String.valueOf(e.getMessage()) : said;
    }
    Kind other = job.errorIsTransient() ? Kind.TRANSIENT : Kind.REFUSED;
    return web.failure(
        TOO_LONG.matcher(said).find() ? Kind.TIMED_OUT : other, uri, "failed the query: " + said);
  }

  private static JobStatus status(Response response) throws IOException {
    return JobStatus.parse(response.text(MOST_DOCUMENT_BYTES));
  }

  private URI child(String path) {
    return URI.create(uri + "/" + path);
  }

  /** Frees the job's share of the quota. The redirect leads to a huge list, and is not followed. */
  @Override
  public void close() {
    Thread deletion = Thread.startVirtualThread(this::delete);
    try {
      deletion.join(Duration.ofSeconds(2));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void delete() {
    try {
      web.sendOnce(Request.delete(uri).unredirected(), Response::status);
    } catch (IOException e) {
      // The service destroys the job itself in a few days.
    }
  }
}
