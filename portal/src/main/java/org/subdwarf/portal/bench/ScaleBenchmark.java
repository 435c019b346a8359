package org.subdwarf.portal.bench;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.astrogrid.samp.client.HubConnection;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.vo.http.Request;
import org.subdwarf.vo.samp.PrivateHub;
import org.subdwarf.vo.sky.SkyPosition;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableFormat;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;

/**
 * Lists of 1, 1,000 and 100,000 bare positions through each interface, within 1 GB of heap. They
 * are drawn from a simulated sky of a fresh seed. Its stamps are cached, but every row is completed
 * from Gaia, matched, scored and looked up.
 */
final class ScaleBenchmark implements Benchmark {
  private static final List<Integer> SIZES = List.of(1, 1000, 100_000);
  private static final String CROSS_MATCH =
      "SELECT t.ra, c.id, c.p_subdwarf FROM TAP_UPLOAD.t AS t LEFT JOIN subdwarf.classifications AS c ON DISTANCE(t.ra, t.dec, c.ra, c.dec) < 2.0 / 3600";

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NORMAL)
          .build();
  private final List<Figure> figures = new ArrayList<>();

  /** Takes a list to an interface, and returns the table that comes back. */
  private interface Route {
    InputStream send(Path list) throws IOException, InterruptedException;
  }

  @Override
  public List<Figure> run(Bench bench) throws IOException, InterruptedException {
    Path sky = bench.scratch().resolve("sky");
    Path data = bench.scratch().resolve("data");
    Path out = bench.scratch().resolve("out.vot");
    List<SkyPosition> stars =
        DemoSky.generate(sky, System.currentTimeMillis()).stream()
            .map(star -> star.listed().position())
            .toList();
    Map<Integer, Path> lists = new TreeMap<>();
    for (int size : SIZES) {
      lists.put(size, write(stars, size, bench.scratch().resolve(size + ".vot")));
    }
    bench.run(bench.subdwarf("search", "--archive", sky, "--data", data));
    bench.run(
        bench.subdwarf(
            "classify",
            write(stars, stars.size(), bench.scratch().resolve("all.vot")),
            "--archive",
            sky,
            "--data",
            data,
            "-o",
            out));

    time(
        "Command line",
        lists,
        list -> {
          bench.run(
              capped(
                  bench.subdwarf("classify", list, "--archive", sky, "--data", data, "-o", out)));
          return Files.newInputStream(out);
        });
    try (PrivateHub hub = new PrivateHub(bench.scratch().resolve("hub.lock"))) {
      ProcessBuilder serve =
          capped(bench.subdwarf("serve", "--port", 0, "--archive", sky, "--data", data));
      serve.environment().put("SAMP_HUB", hub.location());
      try (Served server = Served.start(serve)) {
        job(server.url(), write(stars, 100, bench.scratch().resolve("warm-up.vot"))).close();
        time("/classify job", lists, list -> job(server.url(), list));
        HubConnection client = hub.register();
        String portal = SampBenchmark.classifier(client);
        time("SAMP", lists, list -> SampBenchmark.classify(client, portal, list));
        time(
            "TAP cross-match",
            lists,
            list ->
                post(
                        server.url().resolve("tap/sync"),
                        Map.of(
                            "LANG",
                            "ADQL",
                            "UPLOAD",
                            "t,param:table",
                            "QUERY",
                            CROSS_MATCH,
                            "MAXREC",
                            "1000000"),
                        list)
                    .body());
      }
    }
    return figures;
  }

  private void time(String name, Map<Integer, Path> lists, Route route)
      throws IOException, InterruptedException {
    for (Map.Entry<Integer, Path> list : lists.entrySet()) {
      double seconds =
          Bench.medianSeconds(
              list.getKey() > 1000 ? 1 : 3,
              () -> {
                try (InputStream answer = route.send(list.getValue())) {
                  long rows = TableFiles.read(answer, TableLimits.NONE).getRowCount();
                  if (rows < list.getKey()) {
                    throw new IOException(
                        name + " answered " + list.getKey() + " rows with " + rows);
                  }
                }
              })[0];
      figures.add(
          new Figure(
              String.format(Locale.ROOT, "%s, %,d", name, list.getKey()),
              "s",
              seconds,
              Double.NaN,
              ""));
    }
  }

  private InputStream job(URI server, Path list) throws IOException, InterruptedException {
    URI job = post(server.resolve("classify"), Map.of("PHASE", "RUN"), list).uri();
    String state;
    do {
      state =
          http.send(
                  HttpRequest.newBuilder(URI.create(job + "?WAIT=60")).build(),
                  HttpResponse.BodyHandlers.ofString())
              .body();
    } while (state.contains(">QUEUED<") || state.contains(">EXECUTING<"));
    return URI.create(job + "/results/result").toURL().openStream();
  }

  private HttpResponse<InputStream> post(URI url, Map<String, String> fields, Path list)
      throws IOException, InterruptedException {
    Request form =
        Request.post(
            url, fields, "table", TableFormat.VOTABLE.mediaType(), Files.readAllBytes(list));
    HttpRequest.Builder request =
        HttpRequest.newBuilder(url).POST(HttpRequest.BodyPublishers.ofByteArray(form.body()));
    form.headers().forEach(request::header);
    return http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
  }

  private static ProcessBuilder capped(ProcessBuilder builder) {
    builder.environment().put("JAVA_OPTS", "-Xmx1g");
    return builder;
  }

  private static Path write(List<SkyPosition> stars, int size, Path file) throws IOException {
    RowListStarTable table =
        new RowListStarTable(new ColumnInfo[] {Column.RA.info(), Column.DEC.info()});
    for (int row = 0; row < size; row++) {
      SkyPosition star = stars.get(row % stars.size());
      table.addRow(new Object[] {star.raDeg(), star.decDeg()});
    }
    AtomicFiles.write(file, out -> TableFormat.VOTABLE.write(table, out));
    return file;
  }
}
