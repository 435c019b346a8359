package org.subdwarf.vo.uws;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.vo.dali.Parameters;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Keeps each job in a folder of its own. A job is what its {@code job.json} says, which is renamed
 * into place after the files that it names are on disk.
 */
record JobFiles(Path folder) {
  private static final Logger LOG = LoggerFactory.getLogger(JobFiles.class);
  private static final String RECORD = "job.json";

  /** Made on first use, since it is slow to start. */
  private static final class Json {
    static final JsonMapper MAPPER = new JsonMapper();
  }

  /** The saved jobs, oldest first. Clears away what a kill left half made or half deleted. */
  List<Job> readAll() throws IOException {
    List<Job> jobs = new ArrayList<>();
    try (Stream<Path> children = Files.list(Files.createDirectories(folder))) {
      for (Path child : children.filter(Files::isDirectory).toList()) {
        try {
          jobs.add(Json.MAPPER.readValue(Files.readAllBytes(child.resolve(RECORD)), Job.class));
        } catch (NoSuchFileException e) {
          PathUtils.deleteDirectory(child);
        } catch (JacksonException e) {
          LOG.warn("The job in {} is damaged, and is left out: {}", child, e.getOriginalMessage());
        }
      }
    }
    jobs.sort(Comparator.comparing(Job::created));
    return jobs;
  }

  void save(Job job) throws IOException {
    Path partial = Files.createDirectories(folder.resolve(job.id())).resolve(RECORD + ".partial");
    Files.write(partial, Json.MAPPER.writeValueAsBytes(job));
    force(partial);
    Files.move(partial, partial.resolveSibling(RECORD), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Stores uploads after those that the job has, and returns them all. */
  List<Job.File> keep(String id, List<Job.File> kept, Map<String, Parameters.Upload> uploads)
      throws IOException {
    List<Job.File> all = new ArrayList<>(kept);
    for (var upload : uploads.entrySet()) {
      Path file = upload(id, all.size());
      Files.createDirectories(file.getParent());
      try (InputStream in = upload.getValue().content().get()) {
        Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
      }
      all.add(new Job.File(upload.getKey(), upload.getValue().fileName(), force(file)));
    }
    return all;
  }

  Parameters parameters(Job job) {
    Map<String, Parameters.Upload> uploads = new LinkedHashMap<>();
    int index = 0;
    for (Job.File file : job.order().files()) {
      Path path = upload(job.id(), index++);
      uploads.put(
          file.part(), new Parameters.Upload(file.fileName(), () -> Files.newInputStream(path)));
    }
    return new Parameters(job.order().parameters(), uploads);
  }

  Path result(String id) {
    return folder.resolve(id).resolve("result");
  }

  Path memo(String id) {
    return folder.resolve(id).resolve("memo");
  }

  void delete(String id) throws IOException {
    Path own = folder.resolve(id);
    Files.deleteIfExists(own.resolve(RECORD));
    if (Files.exists(own)) {
      PathUtils.deleteDirectory(own);
    }
  }

  /** Waits until the file is on disk, and returns its size. */
  static long force(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.force(true);
      return channel.size();
    }
  }

  private Path upload(String id, int index) {
    return folder.resolve(id).resolve("upload-" + index);
  }
}
