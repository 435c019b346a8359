package org.subdwarf.portal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;

/** The built product, run through its launcher as a user runs it. */
public final class Subdwarf {
  static {
    // The launcher prepares its quick starts once, with a notice that no test expects.
    run("--version").output();
  }

  private Subdwarf() {}

  public static Command run(Object... arguments) {
    return Command.run(process(arguments));
  }

  /** A process that keeps out of the developer's own folders and SAMP hub. */
  public static ProcessBuilder process(Object... arguments) {
    List<String> words =
        new ArrayList<>(List.of(Outside.REPOSITORY.resolve("subdwarf").toString()));
    Stream.of(arguments).map(Object::toString).forEach(words::add);
    Path home = Outside.REPOSITORY.resolve("portal/target/test-home");
    ProcessBuilder builder = new ProcessBuilder(words);
    builder
        .environment()
        .putAll(
            Map.of(
                "SUBDWARF_NO_BUILD",
                "1",
                "XDG_DATA_HOME",
                home.toString(),
                "XDG_CONFIG_HOME",
                home.toString(),
                // Chromium refuses port 9 without connecting, so no page finds the developer's hub.
                "SUBDWARF_SAMP_WEB_HUB",
                "http://127.0.0.1:9/",
                "SAMP_HUB",
                "std-lockurl:" + home.resolve("no-hub").toUri()));
    return builder;
  }
}
