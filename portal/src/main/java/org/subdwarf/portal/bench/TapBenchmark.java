package org.subdwarf.portal.bench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.io.file.PathUtils;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.vo.http.Request;
import org.subdwarf.vo.table.TableFormat;
import org.subdwarf.vo.table.TableLimits;
import org.subdwarf.vo.table.VoDocument;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.RowSequence;

/** Five queries on a million rows, sent in turn to this product and to GAVO DaCHS. */
final class TapBenchmark implements Benchmark {
  private static final int ROWS = 1_000_000;
  private static final int UPLOAD_ROWS = 10_000;

  /** The query's %s is the table. The first rounds warm both servers up and are not counted. */
  private record Query(String work, String adql, int warmUps, int rounds, String target) {}

  private static final List<Query> QUERIES =
      List.of(
          new Query(
              "1 degree cone",
              "SELECT * FROM %s WHERE 1 = CONTAINS(POINT('ICRS', ra, dec), CIRCLE('ICRS', 150, 20, 1))",
              20,
              21,
              "2 times as fast"),
          new Query(
              "TOP 100 with ORDER BY",
              "SELECT TOP 100 * FROM %s ORDER BY x1 DESC",
              5,
              11,
              "2 times as fast"),
          new Query(
              "GROUP BY",
              "SELECT kind, COUNT(*) AS n, AVG(x2) AS mean_x2 FROM %s GROUP BY kind",
              5,
              11,
              "2 times as fast"),
          new Query(
              "10,000-row cross-match",
              """
              SELECT u.n, s.* FROM TAP_UPLOAD.u AS u JOIN %s AS s
              ON 1 = CONTAINS(POINT('ICRS', s.ra, s.dec), CIRCLE('ICRS', u.ra, u.dec, 0.000277778))\
              """,
              5,
              7,
              "4 times as fast"),
          new Query(
              "500,000-row download",
              "SELECT * FROM %s WHERE id < 500000",
              1,
              3,
              "4 times as fast"));

  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NORMAL)
          .build();

  @Override
  public List<Figure> run(Bench bench) throws IOException, InterruptedException {
    Path csv = bench.scratch().resolve("stars.csv");
    byte[] upload = writeStars(csv);
    Path data = bench.scratch().resolve("data");
    Path archive = bench.scratch().resolve("archive");
    DemoSky.generate(archive, 1, 20);
    // Under root the peer runs as another user, who cannot enter the scratch folder.
    Path peerFolder = bench.scratch().resolveSibling("dachs-" + UUID.randomUUID());
    int peerPort = freePort();
    var peer = new ProcessBuilder();
    peer.environment()
        .putAll(
            Map.of(
                "DACHS_PEER_DIR",
                peerFolder.toString(),
                "DACHS_PEER_PORT",
                "" + peerPort,
                "DACHS_PEER_PG_PORT",
                "" + freePort()));
    String script = bench.peers().resolve("dachs-peer.sh").toString();
    try (Served server =
        Served.start(bench.subdwarf("serve", "--port", 0, "--data", data, "--archive", archive))) {
      URI ours = server.url().resolve("tap/sync");
      bench.run(bench.subdwarf("import", csv, "--name", "main", "--data", data));
      bench.run(peer.command("bash", script, "start", csv.toString()));
      URI theirs = URI.create("http://127.0.0.1:" + peerPort + "/tap/sync");
      List<Figure> figures = new ArrayList<>();
      for (Query query : QUERIES) {
        figures.add(
            compare(
                query,
                request(ours, query, "catalogs.main", upload),
                request(theirs, query, "peer.main", upload)));
      }
      return figures;
    } finally {

      if (Files.exists(peerFolder)) {
        bench.run(peer.command("bash", script, "stop"));
        PathUtils.deleteDirectory(peerFolder);
      }
    }
  }

  private Figure compare(Query query, HttpRequest ours, HttpRequest theirs)
      throws IOException, InterruptedException {
    long[] answer = digest(ours);
    if (answer.length == 0 || !Arrays.equals(answer, digest(theirs))) {
      throw new IOException("The answers differ, or are empty, for: " + query.work());
    }
    Bench.Work[] works = {() -> discard(ours), () -> discard(theirs)};
    Bench.medianSeconds(query.warmUps(), works);
    double[] seconds = Bench.medianSeconds(query.rounds(), works);
    return new Figure(query.work(), "ms", 1000 * seconds[0], 1000 * seconds[1], query.target());
  }

  private void discard(HttpRequest request) throws IOException, InterruptedException {
    if (client.send(request, HttpResponse.BodyHandlers.discarding()).statusCode() != 200) {
      throw new IOException(request.uri() + " failed");
    }
  }

  /** The rows' hashes, sorted. Reals are rounded, as sums depend on their order. */
  private long[] digest(HttpRequest request) throws IOException, InterruptedException {
    LongStream.Builder hashes = LongStream.builder();
    try (InputStream in = client.send(request, HttpResponse.BodyHandlers.ofInputStream()).body();
        RowSequence rows = VoDocument.read(in, TableLimits.NONE).table().getRowSequence()) {
      while (rows.next()) {
        long hash = 0;
        for (Object cell : rows.getRow()) {
          hash =
              1_000_003 * hash
                  + switch (cell) {
                    case Double real -> Math.round(real * 1e9);
                    case Number whole -> whole.longValue();
                    default -> cell.hashCode();
                  };
        }
        hashes.add(hash);
      }
    }
    return hashes.build().sorted().toArray();
  }

  private static HttpRequest request(URI sync, Query query, String table, byte[] upload) {
    Map<String, String> fields =
        new HashMap<>(
            Map.of(
                "REQUEST",
                "doQuery",
                "LANG",
                "ADQL",
                "FORMAT",
                "votable/b2",
                "MAXREC",
                "" + ROWS,
                "QUERY",
                query.adql().formatted(table)));
    Request request = Request.post(sync, fields);
    if (query.adql().contains("TAP_UPLOAD")) {
      fields.put("UPLOAD", "u,param:u");
      request = Request.post(sync, fields, "u", TableFormat.VOTABLE.mediaType(), upload);
    }
    var builder =
        HttpRequest.newBuilder(sync).POST(HttpRequest.BodyPublishers.ofByteArray(request.body()));
    request.headers().forEach(builder::header);
    return builder.build();
  }

  /** Writes 20 columns of seeded stars, and returns a VOTable of positions near some of them. */
  private static byte[] writeStars(Path csv) throws IOException {
    var random = new SplittableRandom(1);
    var near =
        new RowListStarTable(
            new ColumnInfo[] {
              new ColumnInfo("n", Integer.class, ""),
              new ColumnInfo("ra", Double.class, ""),
              new ColumnInfo("dec", Double.class, "")
            });
    try (Writer out = Files.newBufferedWriter(csv)) {
      out.write("id,ra,dec,name,kind");
      out.write(IntStream.rangeClosed(1, 15).mapToObj(i -> ",x" + i).collect(Collectors.joining()));
      for (int id = 0; id < ROWS; id++) {
        double ra = random.nextDouble(360);
        double dec = Math.toDegrees(Math.asin(random.nextDouble(-1, 1)));
        var line =
            new StringBuilder(
                "\n" + id + "," + ra + "," + dec + ",star" + id + ",kind" + random.nextInt(8));
        random.longs(15, 0, 1_000_000_000).forEach(x -> line.append(',').append(x / 1e7));
        out.append(line);
        if (id % (ROWS / UPLOAD_ROWS) == 0) {
          near.addRow(new Object[] {id, ra, dec - Math.signum(dec) * 0.5 / 3600});
        }
      }
    }
    var bytes = new ByteArrayOutputStream();
    TableFormat.VOTABLE.write(near, bytes);
    return bytes.toByteArray();
  }

  private static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
