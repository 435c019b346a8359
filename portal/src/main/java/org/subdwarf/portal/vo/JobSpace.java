package org.subdwarf.portal.vo;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.stereotype.Component;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.files.ProcessLock;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.vo.uws.JobLimits;

/** The folders and limits of this server's UWS services. */
@Component
public final class JobSpace implements Closeable {
  private final Workspace workspace;
  private final List<ProcessLock> locks = new CopyOnWriteArrayList<>();

  JobSpace(Workspace workspace) {
    this.workspace = workspace;
  }

  /** A service's folder. A second server on the same data gets another. */
  public Path folder(String service) throws IOException {
    Path jobs = workspace.data().privateFolder("jobs");
    for (int n = 1; ; n++) {
      Optional<ProcessLock> lock =
          ProcessLock.tryAcquire(jobs.resolve(service + "-" + n + ".lock"));
      if (lock.isPresent()) {
        locks.add(lock.get());
        return jobs.resolve(service + "-" + n);
      }
    }
  }

  public JobLimits limits() {
    Settings settings = workspace.settings();
    return new JobLimits(
        settings.integer("jobs.workers"),
        settings.integer("jobs.per-client"),
        (long) settings.integer("jobs.disk-mb") << 20,
        Duration.ofMinutes(settings.integer("jobs.minutes")),
        Duration.ofDays(settings.integer("jobs.days")));
  }

  @Override
  public void close() throws IOException {
    for (ProcessLock lock : locks) {
      lock.close();
    }
  }
}
