package org.subdwarf.portal;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.subdwarf.portal.Steps.field;
import static org.subdwarf.portal.Steps.sees;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.portal.vo.Examples;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.tap.QueryExample;

class QueryPageIT {
  @TempDir Path scratch;

  @Test
  void aMistakeIsMarkedWhereItStandsAndMendedFromTheSchema() throws IOException {
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/query");
      run(tab, "SELECT TOP 3 id,\n  paralax\nFROM subdwarf.candidates");
      Locator mistake = page.locator(".mistake");
      assertThat(mistake).containsText(Pattern.compile("Line 2, column 3: .*parallax"));
      assertThat(page.locator("subdwarf-adql mark")).hasText("paralax");
      tab.screenshots("query-mistake");

      mistake.click();
      assertThat(field(tab, "ADQL")).isFocused();
      page.keyboard().press("Shift+End");
      field(tab, "Find a column").fill("renormalised");
      assertThat(page.locator(".schema button")).hasCount(4);
      page.getByTitle("Insert ruwe").first().click();
      assertThat(field(tab, "ADQL")).hasValue("SELECT TOP 3 id,\n  ruwe\nFROM subdwarf.candidates");
      tab.button("Run").click();
      sees(tab, "3 rows");
    }
  }

  @Test
  void everyExampleRuns() throws IOException {
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/query");
      for (QueryExample example : Examples.ALL.reversed()) {
        tab.choose(page.locator("vaadin-select"), example.name());
        assertThat(field(tab, "ADQL")).hasValue(example.adql());
        tab.button("Run").click();
        assertThat(page.locator(".answer")).isVisible();
      }
      tab.screenshots("query");
    }
  }

  @Test
  void idsKeepEveryDigitAndADownloadHasMoreRowsThanThePage() throws IOException {
    String id = ListPageIT.subdwarfs(1).getFirst().getFirst();
    try (Tab tab = new Tab(Portal.demo())) {
      tab.open("/query");
      run(
          tab,
          "SELECT source_id, '<b>bold</b>' AS words FROM subdwarf.classifications WHERE source_id = "
              + id);
      assertThat(tab.page().locator("vaadin-grid")).containsText(id);
      assertThat(tab.page().locator("vaadin-grid")).containsText("<b>bold</b>");

      run(tab, "SELECT TOP 2500 a.id FROM subdwarf.classifications AS a, subdwarf.candidates AS b");
      sees(tab, "The first 2,000 rows");
      assertThat(TableReader.read(tab.download(tab.link("FITS"), scratch)).getRowCount())
          .isEqualTo(2500);
    }
  }

  @Test
  void thePythonLinesRunAsPasted() throws IOException {
    String python = Outside.python("pyvo");
    String adql = "SELECT TOP 1 'a\"\"\"b\\n' AS \"words\" FROM subdwarf.candidates AS \"c\"";
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/query?adql=" + URLEncoder.encode(adql, StandardCharsets.UTF_8));
      assertThat(page.locator("main")).not().containsText(Examples.ALL.getFirst().description());
      String lines = page.locator("pre:has-text('import pyvo')").textContent();
      assertThat(Command.run(python, "-c", lines).output()).contains("a\"\"\"b\\n");
    }
  }

  static void run(Tab tab, String adql) {
    field(tab, "ADQL").fill(adql);
    field(tab, "ADQL").press("Control+Enter");
  }
}
