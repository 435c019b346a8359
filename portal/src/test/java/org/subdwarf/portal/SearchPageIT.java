package org.subdwarf.portal;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.subdwarf.portal.Steps.awaitState;
import static org.subdwarf.portal.Steps.enter;
import static org.subdwarf.portal.Steps.field;
import static org.subdwarf.portal.Steps.funnel;
import static org.subdwarf.portal.Steps.sees;
import static org.subdwarf.portal.Steps.start;
import static org.subdwarf.portal.Steps.switchTo;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.tables.TableReader;
import uk.ac.starlink.table.StarTable;

class SearchPageIT {
  @TempDir Path scratch;

  @Test
  void aSearchGoesFromTheDiagramToADownload() throws IOException {
    Path data = Portal.copyOfDemoData(scratch.resolve("data"));
    try (Portal portal =
            Portal.start(
                Subdwarf.process(
                    "serve", "--port", 0, "--data", data, "--archive", Portal.archive()),
                data);
        Tab tab = new Tab(portal)) {
      Page page = tab.open("/search");
      page.getByLabel("Candidates of Culpan").uncheck();
      enter(tab, "BP − RP to", "-0.3");
      sees(tab, "g.bp_rp < -0.3");
      int estimated = Integer.parseInt(page.locator(".estimate .stat-value").first().innerText());
      enter(tab, "Title", "The bluest stars");

      String run = start(tab, "Start the search");
      awaitState(tab, "Done");
      awaitState(tab, "Published");
      assertThat(funnel(tab, "selected")).isPositive().isEqualTo(estimated);
      tab.screenshots("run");

      StarTable table = TableReader.read(tab.download(tab.link("VOTable"), scratch));
      List<StarRow> rows = StarRow.allOf(table);
      assertThat(rows).hasSize(estimated).allMatch(row -> row.number(Column.BP_RP) < -0.3);
      assertThat(rows)
          .filteredOn(row -> row.is(Column.CANDIDATE))
          .isNotEmpty()
          .hasSize(funnel(tab, "candidates"));
      assertThat(table.getParameterByName("title").getValue()).isEqualTo("The bluest stars");
      for (String format : List.of("FITS", "CSV", "TSV", "ECSV", "Parquet")) {
        assertThat(TableReader.read(tab.download(tab.link(format), scratch)).getRowCount())
            .as(format)
            .isEqualTo(estimated);
      }

      tab.link("Edit as a new search").click();
      assertThat(field(tab, "BP − RP to")).hasValue("-0.3");
      assertThat(page.getByLabel("Candidates of Culpan")).not().isChecked();
      tab.open("/runs");
      assertThat(tab.link("The bluest stars")).hasAttribute("href", run.substring(1));
      tab.screenshots("runs");
    }
  }

  @Test
  void cutsMoveByDraggingByKeysAndByFields() throws IOException {
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/search");
      Locator redEdge = page.getByLabel("Red edge");
      BoundingBox red = redEdge.boundingBox();
      BoundingBox blue = page.getByLabel("Blue edge").boundingBox();
      tab.screenshots("search");

      redEdge.hover();
      page.mouse().down();
      page.mouse().move(red.x + red.width / 2 - (red.x - blue.x) * 0.5 / 1.4, red.y);
      page.mouse().up();
      assertThat(field(tab, "BP − RP to")).hasValue("0.2");
      sees(tab, "g.bp_rp < 0.2");

      page.getByLabel("Faint edge").press("Shift+ArrowDown");
      assertThat(field(tab, "Absolute G to")).hasValue("8");

      enter(tab, "Curve shift", "1.5");
      assertThat(page.getByLabel("Main-sequence curve")).hasAttribute("aria-valuenow", "1.5");

      enter(tab, "BP − RP from", "0.5");
      sees(tab, "must be below the largest");
      assertThat(tab.button("Start the search")).isDisabled();
      tab.screenshots("search-refused");

      tab.button("Paper's cuts").click();
      assertThat(redEdge).hasAttribute("aria-valuenow", "0.7");
      assertThat(tab.button("Start the search")).isEnabled();
    }
  }

  @Test
  void aRegionOrOwnQueryNarrowsTheSearch() throws IOException {
    try (Tab tab = new Tab(Portal.demo())) {
      tab.open("/search");
      enter(tab, "Centre", "12:00:00 +30:00:00");
      enter(tab, "Radius", "20");
      sees(tab, "CIRCLE('ICRS', 180");
      enter(tab, "Radius", "200");
      sees(tab, "at most 180 degrees");
      enter(tab, "Radius", "0.001");
      enter(tab, "Centre", "Simulated sdB 1");
      sees(tab, "Found at");
      assertThat(tab.page().locator(".estimate .stat-value").first()).hasText("1");

      enter(tab, "Centre", "");
      switchTo(tab, "ADQL");
      field(tab, "ADQL for the Gaia archive")
          .fill("SELECT TOP 7 source_id FROM gaiadr3.sdssdr13_best_neighbour");
      field(tab, "ADQL for the Gaia archive").blur();
      assertThat(tab.page().locator(".estimate .stat-value").first()).hasText("7");
      tab.screenshots("search-adql");
    }
  }
}
