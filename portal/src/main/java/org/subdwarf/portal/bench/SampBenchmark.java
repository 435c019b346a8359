package org.subdwarf.portal.bench;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.astrogrid.samp.Message;
import org.astrogrid.samp.Response;
import org.astrogrid.samp.client.HubConnection;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.samp.PrivateHub;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableFormat;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.StarTable;

/** A thousand rows whose stamps are cached, from the SAMP call until the result has been read. */
final class SampBenchmark implements Benchmark {
  private static final int ROWS = 1000;
  private static final int SKY_STARS = 1200;
  private static final long SEED = 1;
  private static final int ROUNDS = 5;
  private static final int PATIENCE_SECONDS = 300;
  private static final String CLASSIFY = "subdwarf.classify";

  @Override
  public List<Figure> run(Bench bench) throws IOException, InterruptedException {
    try (PrivateHub hub = new PrivateHub(bench.scratch().resolve("hub.lock"))) {
      Path sky = bench.scratch().resolve("sky");
      Path rows = rows(sky, bench.scratch().resolve("rows.vot"));
      ProcessBuilder serve =
          bench.subdwarf(
              "serve", "--port", 0, "--archive", sky, "--data", bench.scratch().resolve("data"));
      serve.environment().put("SAMP_HUB", hub.location());
      try (Served unused = Served.start(serve)) {
        HubConnection client = hub.register();
        String portal = classifier(client);
        Bench.Work call = () -> checkScored(classify(client, portal, rows));
        double first = Bench.medianSeconds(1, call)[0];
        return List.of(
            new Figure("1,000 rows over SAMP, stamps not yet cached", "s", first, Double.NaN, ""),
            new Figure(
                "1,000 rows over SAMP, on cached stamps",
                "s",
                Bench.medianSeconds(ROUNDS, call)[0],
                Double.NaN,
                "within 3 s"));
      }
    }
  }

  /** Returns the result table. */
  static InputStream classify(HubConnection client, String portal, Path rows) throws IOException {
    Message call = new Message(CLASSIFY).addParam("url", rows.toUri().toString());
    Response reply = client.callAndWait(portal, call, PATIENCE_SECONDS);
    if (!reply.isOK()) {
      throw new IOException(reply.getErrInfo().getErrortxt());
    }
    return URI.create("" + reply.getResult().get("url")).toURL().openStream();
  }

  private static void checkScored(InputStream result) throws IOException {
    try (result) {
      long scored =
          StarRow.allOf(TableFiles.read(result, TableLimits.DEFAULT)).stream()
              .filter(row -> row.status() == Status.OK)
              .count();
      if (scored < ROWS * 0.95) {
        throw new IOException("Only " + scored + " of " + ROWS + " rows were scored");
      }
    }
  }

  /** Generates a sky, and lists stars of it that can be scored. */
  private static Path rows(Path sky, Path file) throws IOException {
    DemoSky.generate(sky, SEED, SKY_STARS);
    StarTable truth = TableReader.read(sky.resolve("truth.csv"));
    int trouble = truth.getColumnCount() - 1;
    RowListStarTable rows = new RowListStarTable(truth);
    for (long row = 0; row < truth.getRowCount() && rows.getRowCount() < ROWS; row++) {
      if ("none".equals(truth.getCell(row, trouble))) {
        rows.addRow(truth.getRow(row));
      }
    }
    AtomicFiles.write(file, out -> TableFormat.VOTABLE.write(rows, out));
    return file;
  }

  static String classifier(HubConnection client) throws IOException, InterruptedException {
    for (int second = 0; second < PATIENCE_SECONDS; second++) {
      Map<?, ?> found = client.getSubscribedClients(CLASSIFY);
      if (!found.isEmpty()) {
        return String.valueOf(found.keySet().iterator().next());
      }
      Thread.sleep(Duration.ofSeconds(1));
    }
    throw new IOException("The portal did not join the hub");
  }
}
