package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.testing.Command;

/**
 * Fifty TAP clients and ten browser tabs use a server on loopback while it searches again and
 * again. Every search finds the same stars, so every answer must equal the first. -Dseconds sets
 * for how long.
 */
class LoadIT {
  private static final Duration LENGTH = Duration.ofSeconds(Integer.getInteger("seconds", 30));
  private static final List<String> QUERIES =
      List.of(
          "SELECT id, source_id, p_subdwarf FROM subdwarf.candidates ORDER BY id",
          "SELECT novelty, COUNT(*) AS n FROM subdwarf.candidates GROUP BY novelty ORDER BY novelty",
          "SELECT DISTINCT id FROM subdwarf.classifications WHERE DISTANCE(ra, dec, 180, 30) < 25 ORDER BY id",
          "SELECT TOP 10 c.id, r.model_hash FROM subdwarf.candidates AS c JOIN subdwarf.runs AS r ON r.run_id = c.run_id ORDER BY c.mag_g");

  @Test
  void noRequestFailsNoAnswerIsWrongAndMemoryIsLevel(@TempDir Path folder) throws Exception {
    Path data = Portal.copyOfDemoData(folder.resolve("data"));
    ProcessBuilder serve =
        Subdwarf.process("serve", "--port", 0, "--data", data, "--archive", Portal.archive());
    serve.environment().put("JAVA_OPTS", "-Xmx1g");
    try (Portal portal = Portal.start(serve, data);
        ExecutorService clients = Executors.newFixedThreadPool(50)) {
      Map<String, String> answers = new HashMap<>();
      for (String query : QUERIES) {
        answers.put(query, Tap.csv(portal, query));
      }
      List<Tab> tabs = Stream.generate(() -> new Tab(portal)).limit(10).toList();
      Instant end = Instant.now().plus(LENGTH);
      List<Future<List<Long>>> work =
          IntStream.range(0, 50)
              .mapToObj(seed -> clients.submit(() -> query(portal, answers, new Random(seed), end)))
              .toList();
      List<Long> heapMb = new ArrayList<>();
      int pages = browse(portal, tabs, Csv.rows(answers.get(QUERIES.getFirst())), end, heapMb);

      List<Long> millis = new ArrayList<>();
      for (Future<List<Long>> client : work) {
        millis.addAll(client.get());
      }
      tabs.forEach(Tab::close);
      Collections.sort(millis);
      System.out.printf(
          "%d queries (median %d ms, 99%% within %d ms), %d pages, %d runs; live heap, MB: %s%n",
          millis.size(),
          millis.get(millis.size() / 2),
          millis.get(millis.size() * 99 / 100),
          pages,
          Tap.count(portal, "subdwarf.runs"),
          heapMb);
      assertThat(heapMb.getLast()).isLessThan(heapMb.get(1) * 3 / 2);
      assertThat(portal.log()).doesNotContain("ERROR");
    }
  }

  /** A client that thinks for about a second between queries. */
  private static List<Long> query(
      Portal portal, Map<String, String> answers, Random random, Instant end) throws Exception {
    List<Long> millis = new ArrayList<>();
    while (Instant.now().isBefore(end)) {
      Thread.sleep(random.nextInt(2000));
      String query = QUERIES.get(random.nextInt(QUERIES.size()));
      long start = System.nanoTime();
      assertThat(Tap.csv(portal, query)).isEqualTo(answers.get(query));
      millis.add((System.nanoTime() - start) / 1_000_000);
    }
    return millis;
  }

  private static int browse(
      Portal portal,
      List<Tab> tabs,
      List<Map<String, String>> stars,
      Instant end,
      List<Long> heapMb)
      throws IOException {
    int pages = 0;
    while (Instant.now().isBefore(end) || heapMb.size() < 3) {
      Tab tab = tabs.get(pages % tabs.size());
      if (metric(portal, "subdwarf_runs_unfinished") == 0) {
        tab.open("/search");
        Steps.start(tab, "Start the search");
      }
      Map<String, String> star = stars.get(pages % stars.size());
      tab.open(pages % 3 == 0 ? "/candidates" : "/star/" + star.get("id"));
      Steps.sees(tab, pages % 3 == 0 ? Integer.toString(stars.size()) : star.get("source_id"));
      pages++;
      if (Duration.between(Instant.now(), end)
              .compareTo(LENGTH.multipliedBy(5 - heapMb.size()).dividedBy(6))
          < 0) {
        Command.run(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                Long.toString(portal.pid()),
                "GC.run")
            .output();
        heapMb.add((long) metric(portal, "jvm_gc_live_data_size_bytes") >> 20);
      }
    }
    return pages;
  }

  private static double metric(Portal portal, String name) throws IOException {
    return Tap.send(Tap.request(portal, "/metrics"))
        .body()
        .lines()
        .filter(line -> line.startsWith(name + " "))
        .mapToDouble(line -> Double.parseDouble(line.split(" ")[1]))
        .sum();
  }
}
