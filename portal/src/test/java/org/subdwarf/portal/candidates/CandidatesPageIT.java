package org.subdwarf.portal.candidates;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.portal.Csv;
import org.subdwarf.portal.Portal;
import org.subdwarf.portal.Tab;
import org.subdwarf.portal.Tap;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;

class CandidatesPageIT {
  private static final String PYVO =
      """
      import sys, pyvo
      for row in pyvo.dal.TAPService(sys.argv[1]).search(sys.argv[2]):
          print(row['id'], row['source_id'])
      """;

  @TempDir Path folder;
  private Portal portal;
  private Tab tab;
  private CandidatesPage candidates;

  @BeforeEach
  void open() throws IOException {
    portal = Portal.demo();
    tab = new Tab(portal);
    candidates = new CandidatesPage(tab);
  }

  @AfterEach
  void close() {
    if (tab != null) {
      tab.close();
    }
  }

  @Test
  void theGridShowsTheCandidatesThatPyvoReadsWithEveryDigit() {
    Page page = tab.open("/candidates");
    tab.screenshots("candidates");
    List<String> fromPyvo =
        Command.run(Outside.python("pyvo"), "-c", PYVO, portal.url() + "/tap", candidates.adql())
            .output()
            .lines()
            .toList();

    Map<Integer, String> shown = new TreeMap<>();
    for (int row = 0; row < candidates.count(); row += 6) {
      page.locator("vaadin-grid").evaluate("(grid, row) => grid.scrollToIndex(row)", row);
      page.waitForCondition(() -> readRows(page, shown));
    }
    assertThat(List.copyOf(shown.values())).hasSizeGreaterThan(50).isEqualTo(fromPyvo);
  }

  @Test
  void aFilterLivesInTheUrlAndItsDownloadIsWhatTapGivesForItsAdql() throws IOException {
    Page page = tab.open("/candidates");
    int all = candidates.count();
    candidates.type("Probability ≥", "0.9");
    candidates.choose("Novelty", "New or unchecked");
    candidates.brush("hr", 0.15, 0.1, 0.45, 0.55);
    candidates.sortBy("G");
    assertThat(page.url()).contains("p=0.9..", "novelty=new", "bp_rp=", "abs_g=", "sort=g");
    int narrowed = candidates.count();
    assertThat(narrowed).isBetween(2, all - 1);
    tab.screenshots("candidates-filtered");

    tab.open(page.url().substring(portal.url().length()));
    assertThat(candidates.count()).isEqualTo(narrowed);
    assertThat(page.getByLabel("Probability ≥")).hasValue("0.9");
    List<String> expected = ids(Csv.rows(Tap.csv(portal, candidates.adql())));
    assertThat(candidates.link(0)).hasText(expected.getFirst());

    tab.button("Download").click();
    assertThat(ids(Csv.rows(tab.download(tab.link("CSV"), folder)))).isEqualTo(expected);
    tab.screenshots("download");
    assertThat(tab.download(tab.link("LaTeX"), folder))
        .content()
        .contains("% model_hash: ", "SIMULATED");
    try (Cube cube = Cube.open(tab.download(tab.link("Cube"), folder))) {
      assertThat(cube.size()).isEqualTo(narrowed);
    }
    tab.button("Close").click();

    candidates.changing(() -> tab.button("Clear filters").click());
    assertThat(candidates.count()).isEqualTo(all);
    candidates.changing(page::goBack);
    assertThat(page.locator(".summary")).containsText(narrowed + " stars");
  }

  @Test
  void aRowRingsItsPointsAndAPointSelectsItsRow() throws IOException {
    Page page = tab.open("/candidates?sort=g");
    page.getByText("High confidence").and(page.locator(".badge:visible")).first().click();
    assertThat(candidates.plot("sky")).hasAttribute("marks", Pattern.compile("\\[\\[.+]]"));

    Map<String, String> faintest =
        Csv.rows(Tap.csv(portal, "SELECT TOP 1 * FROM subdwarf.candidates ORDER BY abs_g DESC"))
            .getFirst();
    List<?> pixel =
        (List<?>)
            candidates
                .plot("hr")
                .evaluate(
                    "(plot, at) => plot.chart.convertToPixel('grid', at.map(Number))",
                    List.of(faintest.get("bp_rp"), faintest.get("abs_g")));
    candidates
        .plot("hr")
        .click(
            new Locator.ClickOptions()
                .setPosition(
                    ((Number) pixel.get(0)).doubleValue(), ((Number) pixel.get(1)).doubleValue()));
    assertThat(tab.link(faintest.get("id"))).isInViewport();
    page.waitForFunction(
        "id => document.querySelector('vaadin-grid').shadowRoot.querySelector('tr[selected] slot')"
            + "?.assignedNodes()[0].textContent.includes(id)",
        faintest.get("id"));

    int all = candidates.count();
    candidates.brush("sky", 0.4, 0.1, 0.6, 0.45);
    assertThat(candidates.count()).isBetween(1, all - 1);
    assertThat(page.url()).contains("ra=", "dec=");
  }

  @Test
  void emptyAndWrongAddressesSayWhatToDo() {
    assertThat(tab.open("/candidates?g=..1").getByText("No star passes these filters")).isVisible();
    tab.screenshots("candidates-empty");
    assertThat(tab.open("/candidates?novelty=%3Cb%3Enwe").locator("main"))
        .containsText("not '<b>nwe'");
    tab.screenshots("error");
    assertThat(tab.open("/star/J000000.00+000000.0").locator("main"))
        .containsText("nothing at this address");
  }

  @Test
  void theChosenThemeOutlastsTheVisit() {
    tab.open("/candidates");
    tab.button("Switch between light and dark").click();
    assertThat(tab.open("/candidates").locator("html")).hasCSS("color-scheme", "dark");
  }

  /** Notes the id and Gaia id of each row that is drawn; false while any is still loading. */
  private static boolean readRows(Page page, Map<Integer, String> shown) {
    List<?> rows =
        (List<?>)
            page.evaluate(
                """
                async () => {
                  await new Promise(requestAnimationFrame);
                  return [...document.querySelector('vaadin-grid').shadowRoot.querySelectorAll('#items tr:not([hidden])')]
                    .map(row => {
                      const cells = [...row.querySelectorAll('slot')].map(slot => slot.assignedNodes()[0]);
                      return row.hasAttribute('loading') ? null
                        : [row.index, cells[0].querySelector('a').textContent + ' ' + cells.at(-1).textContent];
                    });
                }
                """);
    for (Object row : rows) {
      if (!(row instanceof List<?> pair)) {
        return false;
      }
      shown.put((Integer) pair.get(0), (String) pair.get(1));
    }
    return true;
  }

  private static List<String> ids(List<Map<String, String>> rows) {
    return rows.stream().map(row -> row.get("id")).toList();
  }
}
