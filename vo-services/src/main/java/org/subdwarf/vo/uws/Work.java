package org.subdwarf.vo.uws;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.dali.Parameters;

/** What the jobs of one service do. */
public interface Work {
  /**
   * One job to do.
   *
   * @param owner the remote user who made the job; null if nobody had signed in
   * @param rootUrl the server's address as that client saw it, without a closing slash
   * @param results finds, by its URL, an earlier result that the owner may read
   * @param progress takes a short text to show in the job's document
   * @param memo a file in which to note what a second start should know; null unless the job can
   *     start again
   */
  record Task(
      Parameters parameters,
      @Nullable String owner,
      String rootUrl,
      Function<String, Optional<Parameters.Upload>> results,
      Consumer<String> progress,
      @Nullable Path memo) {}

  /**
   * Writes a job's result and returns its media type. An interrupt means that the job was aborted.
   * A job that a restart cut short is run again.
   *
   * <p>The message of a {@link org.subdwarf.vo.dali.RequestException} or an {@link
   * org.subdwarf.vo.adql.AdqlException} is shown to the client. Other failures are only logged.
   */
  String run(Task task, OutputStream result) throws IOException, InterruptedException;
}
