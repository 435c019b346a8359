package org.subdwarf.portal.samp;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.portal.Portal;
import org.subdwarf.portal.Subdwarf;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableFormat;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/**
 * Two servers on a small simulated sky, which the SAMP tests share, with a hub's lock file and port
 * of their own.
 */
final class Servers {
  static final String USER = "ada";
  static final String PASSWORD = "a long enough password";
  static final Path FOLDER = folder();
  static final Path LOCK_FILE = FOLDER.resolve("hub.lock");
  static final String HUB = "std-lockurl:" + LOCK_FILE.toUri();
  static final int WEB_HUB_PORT = freePort();

  private static Portal local;
  private static Portal hosted;

  private Servers() {}

  /** A portal on the user's own machine. */
  static synchronized Portal local() throws IOException {
    if (local == null) {
      local = start("local", "--port", "0");
    }
    return local;
  }

  /** A portal that needs a sign-in. */
  static synchronized Portal hosted() throws IOException {
    if (hosted == null) {
      String port = "" + freePort();
      hosted = start("hosted", "--port", port, "--public-url", "http://127.0.0.1:" + port);
      Path password = Files.writeString(FOLDER.resolve("password"), PASSWORD + "\n");
      for (String user : List.of(USER, "other")) {
        ProcessBuilder add = Subdwarf.process("user", "add", user, "--data", hosted.data());
        Command.run(add.redirectInput(password.toFile())).output();
      }
    }
    return hosted;
  }

  static String token(String user) throws IOException {
    return Subdwarf.run("user", "token", user, "--data", hosted().data()).output().strip();
  }

  /** The likeliest subdwarfs of the sky's own search, with the scores that it gave them. */
  static StarTable searched(String columns, int rows) throws IOException {
    String adql =
        "SELECT TOP %s %s FROM subdwarf.classifications WHERE status = 'ok' ORDER BY p_subdwarf DESC, source_id"
            .formatted(rows, columns);
    return fetch(
        local().url()
            + "/tap/sync?LANG=ADQL&QUERY="
            + URLEncoder.encode(adql, StandardCharsets.UTF_8));
  }

  static StarTable fetch(Object url) throws IOException {
    try (InputStream in = URI.create(url.toString()).toURL().openStream()) {
      return TableFiles.read(in, TableLimits.DEFAULT);
    }
  }

  static Path save(StarTable table, TableFormat format) throws IOException {
    Path file = Files.createTempFile(FOLDER, "stars", "." + format.extension());
    try (OutputStream out = Files.newOutputStream(file)) {
      format.write(table, out);
    }
    return file;
  }

  static List<Object> column(StarTable table, String name) throws IOException {
    int index =
        Stream.of(Tables.getColumnInfos(table)).map(ColumnInfo::getName).toList().indexOf(name);
    List<Object> cells = new ArrayList<>();
    for (long row = 0; row < table.getRowCount(); row++) {
      Object cell = table.getCell(row, index);
      cells.add(Tables.isBlank(cell) ? null : cell);
    }
    return cells;
  }

  private static Portal start(String name, String... options) throws IOException {
    Path sky = FOLDER.resolve("sky");
    Path searched = FOLDER.resolve("searched");
    if (!Files.exists(sky)) {
      DemoSky.generate(sky, 1, 250);
      Subdwarf.run("search", "--archive", sky, "--data", searched).output();
    }
    Path data = FOLDER.resolve(name);
    Command.run("cp", "-a", searched.toString(), data.toString()).output();
    ProcessBuilder builder = Subdwarf.process("serve", "--archive", sky, "--data", data);
    builder.command().addAll(List.of(options));
    builder.environment().put("SAMP_HUB", HUB);
    builder.environment().put("SUBDWARF_SAMP_WEB_HUB", "http://127.0.0.1:" + WEB_HUB_PORT + "/");
    return Portal.start(builder, data);
  }

  private static Path folder() {
    try {
      return Files.createTempDirectory(Outside.REPOSITORY.resolve("portal/target"), "samp");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int freePort() {
    try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
