package org.subdwarf.portal.samp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.subdwarf.portal.Subdwarf;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.StarTable;

/** Real TOPCAT under Xvfb, started by {@code subdwarf topcat} and worked by {@link TopcatAgent}. */
final class Topcat implements AutoCloseable {
  private final Process process;
  private final BlockingQueue<String> replies = new ArrayBlockingQueue<>(1);
  private final StringBuffer log = new StringBuffer();

  Topcat(Path table) throws IOException {
    Outside.program("topcat");
    // TOPCAT would ask CDS for its list of surveys. With this, no other host has an address.
    Path hosts = Files.writeString(Servers.FOLDER.resolve("hosts"), "127.0.0.1 localhost\n");
    ProcessBuilder builder =
        Subdwarf.process(
            "topcat",
            "-J-javaagent:" + agent(),
            "-Duser.home=" + Servers.FOLDER,
            "-Djava.util.prefs.userRoot=" + Servers.FOLDER,
            "-Djdk.net.hosts.file=" + hosts,
            "-nocheckvers",
            "-nohub",
            table);
    builder
        .command()
        .addAll(0, List.of(Outside.program("xvfb-run"), "-a", "-s", "-screen 0 1280x960x24"));
    builder.environment().put("SAMP_HUB", Servers.HUB);
    String java = Path.of(System.getProperty("java.home"), "bin").toString();
    builder.environment().merge("PATH", java, (rest, first) -> first + File.pathSeparator + rest);
    process = builder.redirectErrorStream(true).start();
    Thread.ofPlatform()
        .daemon()
        .start(() -> process.inputReader(StandardCharsets.UTF_8).lines().forEach(this::hear));
    until("1", "tables");
  }

  String tell(Object... words) {
    try {
      Writer agent = process.outputWriter(StandardCharsets.UTF_8);
      agent.write(
          Stream.of(words).map(Object::toString).collect(Collectors.joining("\t", "", "\n")));
      agent.flush();
      String reply = replies.poll(Peer.PATIENCE_SECONDS, TimeUnit.SECONDS);
      assertThat(reply).as("TOPCAT printed: %s", log).isNotNull().doesNotStartWith("failed");
      return reply;
    } catch (IOException | InterruptedException e) {
      throw new AssertionError("TOPCAT printed: " + log, e);
    }
  }

  /** Asks again and again, until the reply has this text. */
  void until(String expected, Object... words) {
    await()
        .atMost(Duration.ofSeconds(Peer.PATIENCE_SECONDS))
        .pollInterval(Duration.ofMillis(300))
        .untilAsserted(
            () -> assertThat(tell(words)).as("TOPCAT printed: %s", log).contains(expected));
  }

  /** The current table, in its own order, with all its rows. */
  StarTable table() throws IOException {
    return TableFiles.read(
        Path.of(tell("save", Servers.FOLDER.resolve("saved.vot"))), TableLimits.DEFAULT);
  }

  @Override
  public void close() throws IOException {
    List<ProcessHandle> started = process.descendants().toList();
    process.getOutputStream().close();
    process.onExit().completeOnTimeout(process, 20, TimeUnit.SECONDS).join();
    started.forEach(ProcessHandle::destroy);
    assertThat(log.toString()).doesNotContain("at org.subdwarf.topcat");
  }

  private void hear(String line) {
    if (line.startsWith(TopcatAgent.REPLY)) {
      replies.add(line.substring(TopcatAgent.REPLY.length()));
    } else {
      log.append(line).append('\n');
    }
  }

  private static Path agent() throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", TopcatAgent.class.getName());
    Path jar = Servers.FOLDER.resolve("agent.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
        InputStream in = TopcatAgent.class.getResourceAsStream("TopcatAgent.class")) {
      out.putNextEntry(new JarEntry(TopcatAgent.class.getName().replace('.', '/') + ".class"));
      in.transferTo(out);
    }
    return jar;
  }
}
