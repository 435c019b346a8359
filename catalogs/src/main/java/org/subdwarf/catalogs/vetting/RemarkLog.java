package org.subdwarf.catalogs.vetting;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.catalogs.files.ProcessLock;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Remarks as lines of JSON in a file that only grows. Processes take turns at it under a lock. A
 * line that a kill cut short is passed over, and the next one starts on a new line.
 */
final class RemarkLog {
  private static final Logger LOG = LoggerFactory.getLogger(RemarkLog.class);
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final Path file;
  private final List<Remark> remarks = new ArrayList<>();
  private long bytesRead;
  private boolean endsMidLine;

  RemarkLog(Path file) {
    this.file = file;
  }

  /** Oldest first, with those of other processes. */
  synchronized List<Remark> all() throws IOException {
    if (Files.exists(file) && Files.size(file) != bytesRead) {
      try (ProcessLock unused = lock();
          var log = new RandomAccessFile(file.toFile(), "r")) {
        catchUp(log);
      }
    }
    return List.copyOf(remarks);
  }

  /** Returns once the remark is on disk. If that fails, the log is as it was. */
  synchronized void append(Remark remark) throws IOException {
    try (ProcessLock unused = lock();
        var log = new RandomAccessFile(file.toFile(), "rw")) {
      catchUp(log);
      String line =
          (endsMidLine ? "\n" : "") + JsonMapper.shared().writeValueAsString(remark) + "\n";
      try {
        log.write(line.getBytes(StandardCharsets.UTF_8));
        log.getFD().sync();
      } catch (IOException e) {
        log.setLength(bytesRead);
        throw new IOException("The vetting was not saved: " + e.getMessage(), e);
      }
    }
  }

  /** Leaves the file's position at its end. */
  private void catchUp(RandomAccessFile log) throws IOException {
    if (log.length() < bytesRead) {
      remarks.clear();
      bytesRead = 0;
      endsMidLine = false;
    }
    byte[] added = new byte[Math.toIntExact(log.length() - bytesRead)];
    log.seek(bytesRead);
    log.readFully(added);
    new String(added, StandardCharsets.UTF_8).lines().filter(l -> !l.isBlank()).forEach(this::read);
    bytesRead += added.length;
    if (added.length > 0) {
      endsMidLine = added[added.length - 1] != '\n';
    }
  }

  private void read(String line) {
    try {
      remarks.add(JsonMapper.shared().readValue(line, Remark.class));
    } catch (JacksonException e) {
      LOG.warn("Passing over an incomplete line of {}", file);
    }
  }

  private ProcessLock lock() throws IOException {
    return ProcessLock.acquire(file.resolveSibling("lock"), PATIENCE)
        .orElseThrow(
            () -> new IOException("Another process is holding the vetting log. Try again."));
  }
}
