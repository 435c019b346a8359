package org.subdwarf.portal.cli;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Device;
import org.subdwarf.portal.server.Address;
import org.subdwarf.portal.server.Server;

/**
 * Goes through the usual commands and pages on a tiny simulated sky, so that the launcher can have
 * Java archive the classes that they load.
 */
public final class Rehearsal {
  private static final List<String> PAGES =
      List.of(
          "",
          "?v-r=init&location=",
          "?v-r=init&location=candidates",
          "?v-r=init&location=search",
          "tap/sync?LANG=ADQL&QUERY=SELECT+*+FROM+subdwarf.candidates+WHERE+DISTANCE(ra,dec,0,0)%3C90");

  private Rehearsal() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("subdwarf-rehearsal");
    try {
      Path sky = scratch.resolve("sky");
      DemoSky.generate(sky, 1, 20);
      Path stars = sky.resolve("truth.csv");
      Path cube = scratch.resolve("cube.fits");
      command("--help");
      command("cutout", stars, "--frames", sky.resolve("frames"), "-o", cube);
      command(
          "classify",
          stars,
          "--frames",
          sky.resolve("frames"),
          "--device",
          "cpu",
          "-o",
          scratch.resolve("out.csv"));
      command("classify", "--stamps", cube, "--device", "cpu", "-o", scratch.resolve("out.fits"));
      serve(sky, scratch.resolve("data"));
    } finally {
      PathUtils.deleteDirectory(scratch);
    }
    System.exit(0);
  }

  private static void command(Object... words) {
    Main.execute(Stream.of(words).map(Object::toString).toArray(String[]::new));
  }

  private static void serve(Path sky, Path data) throws IOException, InterruptedException {
    Settings settings = Settings.defaults();
    try (Workspace workspace =
            Workspace.open(
                settings,
                DataFolder.open(data, true),
                Archive.local(sky, settings),
                Classifier.open((Path) null, Device.CPU, notice -> {}));
        Server server = Server.start(workspace, Address.of("127.0.0.1", 0, ""));
        HttpClient client = HttpClient.newHttpClient()) {
      SearchCommand.search(workspace, Selection.PAPER, "Rehearsal");
      for (String page : PAGES) {
        client.send(
            HttpRequest.newBuilder(URI.create(server.url() + page)).build(),
            HttpResponse.BodyHandlers.discarding());
      }
    }
  }
}
