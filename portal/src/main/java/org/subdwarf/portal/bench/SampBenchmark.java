package org.subdwarf.portal.bench;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.astrogrid.samp.Message;
import org.astrogrid.samp.Response;
import org.astrogrid.samp.client.HubConnection;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.http.Request;
import org.subdwarf.vo.samp.PrivateHub;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableLimits;

/** A thousand rows whose stamps are cached, from the SAMP call until the result has been read. */
final class SampBenchmark implements Benchmark {
  private static final int ROWS = 1000;
  private static final int ROUNDS = 5;
  private static final int PATIENCE_SECONDS = 300;
  private static final String CLASSIFY = "subdwarf.classify";
  private static final String STARS =
      "SELECT TOP "
          + ROWS
          + " source_id, ra, dec, parallax, parallax_error, phot_g_mean_mag"
          + " FROM subdwarf.classifications WHERE status = 'ok'";

  @Override
  public List<Figure> run(Bench bench) throws IOException, InterruptedException {
    try (PrivateHub hub = new PrivateHub(bench.scratch().resolve("hub.lock"))) {
      ProcessBuilder demo =
          bench.subdwarf(
              "demo", "--no-browser", "--port", 0, "--data", bench.scratch().resolve("data"));
      demo.environment().put("SAMP_HUB", hub.location());
      Process server = demo.redirectErrorStream(true).start();
      try {
        Path rows = bench.scratch().resolve("rows.vot");
        try (InputStream in =
            open(address(server) + "tap/sync?LANG=ADQL&QUERY=" + Request.encode(STARS))) {
          Files.copy(in, rows);
        }
        HubConnection client = hub.register();
        String portal = classifier(client);
        Bench.Work call = () -> classify(client, portal, rows);
        double first = Bench.medianSeconds(1, call)[0];
        return List.of(
            new Figure("1,000 rows over SAMP, first call", "s", first, Double.NaN, ""),
            new Figure(
                "1,000 rows over SAMP",
                "s",
                Bench.medianSeconds(ROUNDS, call)[0],
                Double.NaN,
                "within 3 s"));
      } finally {
        server.destroy();
        server.waitFor();
      }
    }
  }

  private static void classify(HubConnection client, String portal, Path rows) throws IOException {
    Message call = new Message(CLASSIFY).addParam("url", rows.toUri().toString());
    Response reply = client.callAndWait(portal, call, PATIENCE_SECONDS);
    if (!reply.isOK()) {
      throw new IOException(reply.getErrInfo().getErrortxt());
    }
    try (InputStream in = open(String.valueOf(reply.getResult().get("url")))) {
      long scored =
          StarRow.allOf(TableFiles.read(in, TableLimits.DEFAULT)).stream()
              .filter(row -> row.status() == Status.OK)
              .count();
      if (scored != ROWS) {
        throw new IOException("Only " + scored + " of " + ROWS + " rows were scored");
      }
    }
  }

  private static String address(Process server) throws IOException {
    return server
        .inputReader(StandardCharsets.UTF_8)
        .lines()
        .filter(line -> line.contains(" is ready at "))
        .map(line -> line.substring(line.indexOf("http")))
        .findFirst()
        .orElseThrow(() -> new IOException("The demo did not start"));
  }

  private static String classifier(HubConnection client) throws IOException, InterruptedException {
    for (int second = 0; second < PATIENCE_SECONDS; second++) {
      Map<?, ?> found = client.getSubscribedClients(CLASSIFY);
      if (!found.isEmpty()) {
        return String.valueOf(found.keySet().iterator().next());
      }
      Thread.sleep(Duration.ofSeconds(1));
    }
    throw new IOException("The demo did not join the hub");
  }

  private static InputStream open(String url) throws IOException {
    return URI.create(url).toURL().openStream();
  }
}
