package org.subdwarf.portal.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.ResultTable;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.Portal;
import org.subdwarf.portal.Subdwarf;
import org.subdwarf.portal.Tab;
import org.subdwarf.portal.Tap;
import org.subdwarf.portal.candidates.CandidatesPage;
import org.subdwarf.vo.sky.SkyPosition;
import org.subdwarf.vo.table.ParquetFiles;

/**
 * Times the Candidates page in Chromium with 100,000 candidates, which are the demo's, copied over
 * the sky with scatter. It needs Playwright, so it is started as a test; it asserts no time.
 *
 * <pre>./subdwarf test -Dtest=None -Dit.test=PortalBenchmark</pre>
 */
class PortalBenchmark {
  private static final int CANDIDATES = 100_000;
  private static final int WARM_UPS = 3;
  private static final int ROUNDS = 7;

  /** Notes the time from each key or click to the frame that shows its whole answer. */
  private static final String STOPWATCH =
      """
      const watch = (start, ready) => {
        window.elapsed = null;
        const turn = window.turn = {};
        const poll = () => {
          if (turn !== window.turn) return;
          if (ready() && %s) requestAnimationFrame(() => window.elapsed = performance.now() - start);
          else setTimeout(poll, 8);
        };
        poll();
      };
      const drawn = () => document.querySelector('.named a[href*=J], .stamps img') && document.querySelector('subdwarf-stars canvas');
      watch(0, drawn);
      for (const type of ['keydown', 'pointerup']) {
        addEventListener(type, () => {
          const before = location.href;
          watch(performance.now(), () => location.href !== before && drawn());
        }, true);
      }
      """
          .formatted(Tab.IDLE);

  private final Map<String, List<Double>> milliseconds = new LinkedHashMap<>();

  @Test
  void measure(@TempDir Path folder) throws IOException {
    Path data = Portal.copyOfDemoData(folder.resolve("data"));
    Portal.demo().close();
    inflate(data);
    try (Portal portal =
        Portal.start(Subdwarf.process("demo", "--no-browser", "--port", 0, "--data", data), data)) {
      for (int round = 0; round < WARM_UPS + ROUNDS; round++) {
        try (Tab tab = new Tab(portal)) {
          walk(tab, portal);
        }
      }
    }
    System.out.printf(
        "%n| portal, %,d candidates | Median ms | Slowest ms |%n|---|---|---|%n", CANDIDATES);
    milliseconds.forEach((work, all) -> {
      List<Double> times = all.stream().skip(WARM_UPS).sorted().toList();
      System.out.printf("| %s | %.0f | %.0f |%n", work, times.get(ROUNDS / 2), times.getLast());
    });
  }

  private void walk(Tab tab, Portal portal) throws IOException {
    Page page = tab.page();
    page.addInitScript(STOPWATCH);
    var candidates = new CandidatesPage(tab);
    time(
        page,
        "Open Candidates, empty browser cache",
        () -> page.navigate(portal.url() + "/candidates"));
    time(page, "Open Candidates again", () -> page.navigate(portal.url() + "/candidates"));
    assertThat(candidates.count()).isEqualTo(CANDIDATES);
    time(page, "Sort", () -> candidates.sortBy("G"));
    time(page, "Filter", () -> candidates.type("Probability ≥", "0.7"));
    time(page, "Brush", () -> candidates.brush("hr", 0.15, 0.1, 0.6, 0.7));
    assertThat(Tap.count(portal, "(" + candidates.adql() + ") AS listed"))
        .isEqualTo(candidates.count())
        .isGreaterThan(CANDIDATES / 10);
    if (milliseconds.get("Brush").size() == 1) {
      tab.screenshots("candidates-100000");
    }
    time(page, "Open a star, with its explanation", () -> candidates.link(0).click());
  }

  private void time(Page page, String work, Runnable action) {
    action.run();
    Object elapsed = page.waitForFunction("() => window.elapsed").jsonValue();
    milliseconds
        .computeIfAbsent(work, key -> new ArrayList<>())
        .add(((Number) elapsed).doubleValue());
    page.waitForFunction("() => [...document.images].every(image => image.complete)");
  }

  /** Rewrites the demo's one run. */
  private static void inflate(Path data) throws IOException {
    var store = new RunStore(DataFolder.open(data, true));
    String run = store.list(User.LOCAL).getFirst().id();
    List<StarRow> rows = StarRow.allOf(store.results(run, User.LOCAL));
    List<StarRow> originals = rows.stream().filter(row -> row.is(Column.CANDIDATE)).toList();
    List<Path> stamps = new ArrayList<>();
    for (StarRow original : originals) {
      stamps.add(store.stamp(original, User.LOCAL).orElseThrow());
    }
    var random = new SplittableRandom(1);
    for (int made = originals.size(); made < CANDIDATES; made++) {
      int index = rows.size();
      rows.add(scattered(originals.get(made % originals.size()), index, random));
      Path stamp =
          data.resolve("runs/%s/stamps/%d/%d.fits".formatted(run, index / 1000, index + 1));
      Files.createDirectories(stamp.getParent());
      Files.createLink(stamp, stamps.get(made % originals.size()));
    }
    Path results = store.resultFiles(false).getFirst().path();
    Files.delete(results);
    ParquetFiles.write(ResultTable.of(rows), results);
    Files.copy(
        results, store.resultFiles(true).getFirst().path(), StandardCopyOption.REPLACE_EXISTING);
  }

  private static StarRow scattered(StarRow original, int index, SplittableRandom random) {
    // North of -10°, which is more sky than SDSS has.
    var position =
        new SkyPosition(
            random.nextDouble(360), Math.toDegrees(Math.asin(random.nextDouble(-0.17, 1))));
    Object[] cells = original.cells().clone();
    cells[Column.ID.ordinal()] = position.designation();
    cells[Column.INPUT_ROW.ordinal()] = index + 1;
    cells[Column.RA.ordinal()] = position.raDeg();
    cells[Column.DEC.ordinal()] = position.decDeg();
    cells[Column.P_SUBDWARF_GAIA.ordinal()] = random.nextFloat(0.5f, 1);
    for (Column column :
        List.of(
            Column.PHOT_G_MEAN_MAG,
            Column.ABS_G,
            Column.BP_RP,
            Column.MAG_U,
            Column.MAG_G,
            Column.MAG_R)) {
      double scatter = column == Column.ABS_G ? 0.4 : 0.04;
      cells[column.ordinal()] = (float) (original.number(column) + random.nextGaussian(0, scatter));
    }
    return new StarRow(cells);
  }
}
