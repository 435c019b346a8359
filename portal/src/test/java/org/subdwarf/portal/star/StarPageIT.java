package org.subdwarf.portal.star;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.frames.StampFile;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.portal.Csv;
import org.subdwarf.portal.Portal;
import org.subdwarf.portal.Tab;
import org.subdwarf.portal.Tap;
import org.subdwarf.portal.candidates.CandidatesPage;
import uk.ac.starlink.table.StarTable;

class StarPageIT {
  @TempDir Path folder;

  @Test
  void aCandidatesPageShowsItsStampsScoresAndEvidence() throws IOException {
    Map<String, String> star =
        first("candidate AND novelty = 'known' AND id LIKE '%+%' ORDER BY ABS(p_sd - 0.85)");
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/star/" + star.get("id"));
      assertThat(page.locator("h1")).hasText(star.get("id"));
      assertThat(page.locator("main")).containsText(star.get("source_id"));
      assertThat(page.locator("main")).containsText(star.get("known_type"));
      assertThat(page.locator(".meter:has(> span:text-is('Subdwarf'))"))
          .containsText(String.format(Locale.ROOT, "%.3f", Double.valueOf(star.get("p_sd"))));
      assertThat(page.locator(".tick")).hasCount(5 * 50);
      assertThat(page.locator(".cells span")).hasCount(49);
      assertThat(tab.link("SIMBAD"))
          .hasAttribute("href", Pattern.compile("Coord=[\\d.]+%20%2B[\\d.]+$"));
      tab.screenshots("star");
      assertThat(
              page.locator(".stamps img")
                  .evaluateAll("all => all.map(image => image.naturalWidth)"))
          .isEqualTo(Collections.nCopies(6, 144));

      tab.choose("Stretch", "Linear");
      assertThat(page.locator(".stamps img").first())
          .hasAttribute("src", Pattern.compile("stretch=linear"));
      assertThat(StampFile.read(tab.download(tab.link("FITS"), folder)).at(Band.G, 24, 24))
          .isPositive();
    }
  }

  @Test
  void aStarWithoutAScoreOrWithFlagsSaysWhy() throws IOException {
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/star/" + first("status = 'outside_sdss'").get("id"));
      assertThat(page.locator("main")).containsText("Not scored: SDSS has no image");
      assertThat(page.locator(".stages")).hasCount(0);
      tab.screenshots("star-unscored");

      tab.open("/star/" + first("flags LIKE '%blended%' AND p_hot < 0.5").get("id"));
      assertThat(page.locator("main")).containsText("a neighbour's light falls on the star");
      tab.screenshots("star-rejected");
    }
  }

  @Test
  void vettingByKeyboardStepsThroughTheListAndGivesALabelledCube() throws IOException {
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/candidates?vetting=unvetted&sort=-g");
      CandidatesPage candidates = new CandidatesPage(tab);
      int count = candidates.count();
      List<String> ids =
          Csv.rows(Tap.csv(Portal.demo(), candidates.adql())).stream()
              .map(row -> row.get("id"))
              .toList();
      tab.button("Vet these stars").click();
      assertThat(page.locator("h1")).hasText(ids.get(0));

      page.keyboard().press("n");
      assertThat(page.getByLabel("Note")).isFocused();
      page.keyboard().type("<b>a rare</b> star");
      page.keyboard().press("Enter");
      press(page, "a", ids.get(1));
      press(page, "r", ids.get(2));
      assertThat(page.locator(".steps")).containsText("1 of " + (count - 2));
      press(page, "u", ids.get(1));
      assertThat(page.locator(".history .undone").first()).containsText("Rejected");
      press(page, "w", ids.get(2));
      press(page, "s", ids.get(3));
      press(page, "ArrowRight", ids.get(4));
      page.getByLabel("Note").fill("kept on leaving");
      tab.button("← Previous").click();
      assertThat(page.locator("h1")).hasText(ids.get(3));

      assertThat(tab.open("/star/" + ids.get(4)).locator(".history"))
          .containsText("kept on leaving");
      assertThat(tab.open("/star/" + ids.get(0)).locator(".history"))
          .containsText("<b>a rare</b> star");
      tab.open("/star/" + ids.get(1));
      tab.screenshots("vetting");

      tab.open("/candidates?vetting=accepted,rejected,unsure&sort=-g");
      tab.button("Download").click();
      try (Cube cube = Cube.open(tab.download(tab.link("Labelled cube"), folder))) {
        StarTable table = cube.table().orElseThrow();
        Map<Object, Object> labels = new HashMap<>();
        for (int row = 0; row < cube.size(); row++) {
          labels.put(table.getCell(row, 0), table.getCell(row, table.getColumnCount() - 1));
        }
        assertThat(labels)
            .containsEntry(ids.get(0), "hot_subdwarf")
            .containsEntry(ids.get(1), "white_dwarf")
            .doesNotContainKey(ids.get(2));
      }

      tab.open("/star/" + ids.get(5));
      for (int undone : List.of(4, 2, 1, 0)) {
        press(page, "u", ids.get(undone));
      }
      assertThat(page.locator(".history > :not(.undone)")).containsText("<b>a rare</b> star");
      page.keyboard().press("u");
      assertThat(page.locator(".history > :not(.undone)")).hasCount(0);
      tab.open("/candidates?vetting=unvetted");
      assertThat(candidates.count()).isEqualTo(count);
    }
  }

  @Test
  void aNoteThatIsStillBeingTypedIsKeptByTheBackButtonAndByLeavingThePortal() throws IOException {
    String path = "/star/" + first("candidate ORDER BY id").get("id");
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/candidates?sort=id");
      tab.button("Vet these stars").click();
      page.getByLabel("Note").pressSequentially("before going back");
      tab.settle();
      page.goBack();
      assertThat(page.locator("h1")).hasText("Candidates");
      assertThat(tab.open(path).locator(".history")).containsText("before going back");

      page.getByLabel("Note").pressSequentially("before reloading");
      tab.settle();
      page.waitForCondition(
          () -> tab.open(path).locator(".history").innerText().contains("before reloading"));

      for (String note : List.of("before reloading", "before going back")) {
        page.keyboard().press("u");
        assertThat(page.locator(".history .undone:has-text('" + note + "')")).hasCount(1);
      }
    }
  }

  @Test
  void aNoteBegunBeforeTheNextStarShowsIsThatStarsAndVetsNothing() throws IOException {
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/star/" + first("candidate ORDER BY p_hot").get("id") + "?sort=id");
      String before = page.locator("h1").innerText();
      // Nothing can answer between these keys.
      page.evaluate(
          """
          async () => {
            for (const key of 'knso far') {
              document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
              await Promise.resolve();
            }
          }
          """);
      assertThat(page.locator("h1")).not().hasText(before);
      assertThat(page.getByLabel("Note")).isFocused();
      page.keyboard().type(", a star");
      tab.button("Save note").click();
      assertThat(page.locator(".history > :not(.undone)")).containsText("so far, a star");
      tab.button("Undo").click();
      assertThat(page.locator(".history > :not(.undone)")).hasCount(0);
    }
  }

  private static void press(Page page, String key, String nextStar) {
    page.keyboard().press(key);
    assertThat(page.locator("h1")).hasText(nextStar);
  }

  private static Map<String, String> first(String condition) throws IOException {
    return Csv.rows(
            Tap.csv(
                Portal.demo(), "SELECT TOP 1 * FROM subdwarf.classifications WHERE " + condition))
        .getFirst();
  }
}
