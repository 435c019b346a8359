package org.subdwarf.portal;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;

/** A server of the built product, as its own process. */
public final class Portal implements AutoCloseable {
  private static final Pattern READY = Pattern.compile("ready at (http\\S+)/\\s");
  private static Portal demo;
  private static Path pristine;

  private final Process process;
  private final Path log;
  private final Path data;
  private final String url;

  private Portal(ProcessBuilder builder, Path data) throws IOException {
    this.data = data;
    log = Files.createTempFile(Outside.REPOSITORY.resolve("portal/target"), "server", ".log");
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    await()
        .atMost(Duration.ofMinutes(5))
        .until(() -> !process.isAlive() || READY.matcher(log()).find());
    Matcher ready = READY.matcher(log());
    if (!ready.find()) {
      throw new AssertionError("The server did not start:\n" + log());
    }
    url = ready.group(1);
  }

  /** Starts a server from {@link Subdwarf#process}, and waits until it is ready. */
  public static Portal start(ProcessBuilder builder, Path data) throws IOException {
    return new Portal(builder, data);
  }

  /**
   * The demo that all tests share. They may add private runs and vetting, but must publish nothing.
   */
  public static synchronized Portal demo() throws IOException {
    if (demo == null) {
      Path scratch = Outside.REPOSITORY.resolve("portal/target/demo");
      Path data = scratch.resolve("data");
      pristine = scratch.resolve("pristine");
      // -DreuseDemo spares a developer the search between one run of the tests and the next.
      boolean reuse = Boolean.getBoolean("reuseDemo") && Files.exists(pristine);
      if (Files.exists(scratch)) {
        PathUtils.deleteDirectory(reuse ? data : scratch);
      }
      if (reuse) {
        Command.run("cp", "-a", pristine.toString(), data.toString()).output();
      }
      demo = start(Subdwarf.process("demo", "--no-browser", "--port", 0, "--data", data), data);
      if (!reuse) {
        Command.run("cp", "-al", data.toString(), pristine.toString()).output();
      }
    }
    return demo;
  }

  /**
   * Fills a new folder with the demo's finished search, for a test that needs a server of its own.
   */
  public static Path copyOfDemoData(Path folder) throws IOException {
    demo();
    Command.run("cp", "-a", pristine.toString(), folder.toString()).output();
    return folder;
  }

  /** The demo's local archive. */
  public static Path archive() throws IOException {
    return demo().data().resolve("archive");
  }

  /** Without a closing slash. */
  public String url() {
    return url;
  }

  public long pid() {
    return process.pid();
  }

  public Path data() {
    return data;
  }

  public String log() throws IOException {
    return Files.readString(log);
  }

  /** As kill -9 does. */
  public void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
