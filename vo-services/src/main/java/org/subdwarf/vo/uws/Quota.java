package org.subdwarf.vo.uws;

import java.util.Collection;
import java.util.List;
import org.subdwarf.vo.dali.RequestException;

/** Weighs a service's jobs against what it and each client may keep. */
record Quota(JobLimits limits, Collection<Job> jobs) {
  private static final int MAX_JOBS = 100_000;
  private static final int MAX_FILES = 20;

  /** Text counts many times over, as it stays in memory too. */
  private static final int BYTES_PER_CHARACTER = 100;

  /** What holding one more string costs, however short it is. */
  private static final int OVERHEAD_CHARACTERS = 40;

  static void checkFiles(int files) {
    if (files > MAX_FILES) {
      throw new RequestException("A job may have " + MAX_FILES + " files at most.");
    }
  }

  /** Refuses a client that has no room left, and else returns how many more bytes it may store. */
  long check(String client, boolean forNewJob) {
    List<Job> own = jobs.stream().filter(job -> job.client().equals(client)).toList();
    long ownRoom = limits.storedBytes() / 4 - own.stream().mapToLong(Quota::weight).sum();
    long room = limits.storedBytes() - jobs.stream().mapToLong(Quota::weight).sum();
    if (ownRoom <= 0 || (forNewJob && own.size() >= limits.jobsPerClient())) {
      throw new RequestException(
          429,
          "You may keep %d jobs and %d MB here, and have reached that limit. Delete jobs that you no longer need."
              .formatted(limits.jobsPerClient(), limits.storedBytes() / 4 >> 20));
    }
    if (room <= 0 || jobs.size() >= MAX_JOBS) {
      throw new RequestException(503, "The server's space for jobs is full. Try again later.");
    }
    return Math.min(room, ownRoom);
  }

  private static long weight(Job job) {
    long bytes = job.state().resultBytes();
    for (var parameter : job.order().parameters().entrySet()) {
      bytes += bytes(parameter.getKey());
      for (String value : parameter.getValue()) {
        bytes += bytes(value);
      }
    }
    for (Job.File file : job.order().files()) {
      bytes += file.bytes() + bytes(file.part()) + bytes(file.fileName());
    }
    return bytes;
  }

  private static long bytes(String text) {
    return BYTES_PER_CHARACTER * ((long) text.length() + OVERHEAD_CHARACTERS);
  }
}
