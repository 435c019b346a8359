package org.subdwarf.portal;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.subdwarf.portal.Steps.awaitState;
import static org.subdwarf.portal.Steps.funnel;
import static org.subdwarf.portal.Steps.paste;
import static org.subdwarf.portal.Steps.sees;
import static org.subdwarf.portal.Steps.start;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListPageIT {
  @TempDir Path scratch;

  /** The source_id, ra and dec of the demo's first ordinary subdwarfs. */
  static List<List<String>> subdwarfs(int count) throws IOException {
    return Files.readAllLines(Portal.archive().resolve("truth.csv")).stream()
        .filter(line -> line.matches(".*,sdb,none"))
        .limit(count)
        .map(line -> List.of(line.split(",")).subList(0, 3))
        .toList();
  }

  @Test
  void anUploadComesBackWithItsOwnColumnsAndAResultForEachRow() throws IOException {
    List<String> lines = new ArrayList<>(List.of("x,y,remark"));
    subdwarfs(3).forEach(star -> lines.add(star.get(1) + "," + star.get(2) + ",mine"));
    lines.add("10.0,95.0,off the sky");
    Path file = Files.write(scratch.resolve("<b>targets.csv"), lines);
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/search?tab=list");
      assertThat(tab.button("Classify the list")).isDisabled();
      tab.screenshots("list-empty");
      page.locator("input[type=file]").setInputFiles(file);
      assertThat(page.locator(".preview [role=alert]")).isVisible();
      tab.choose("RA column", "x");
      tab.choose("Dec column", "y");
      sees(tab, "4 rows. 1 cannot be read as a star");
      tab.screenshots("list");

      start(tab, "Classify the list");
      awaitState(tab, "Done");
      awaitState(tab, "Private");
      assertThat(page.locator("h1")).hasText("<b>targets.csv");
      assertThat(page.locator(".run-results tbody tr")).hasCount(4);
      tab.screenshots("run-list");

      List<String> result = Files.readAllLines(tab.download(tab.link("CSV"), scratch));
      assertThat(result).hasSize(5);
      assertThat(result.getFirst()).startsWith("x,y,remark,status,");
      assertThat(result.subList(1, 4)).allMatch(line -> line.contains(",mine,ok,"));
      assertThat(result.getLast()).contains("off the sky,bad_position,");
    }
  }

  @Test
  void aPastedListMixesNamesIdsAndPositions() throws IOException {
    List<List<String>> stars = subdwarfs(2);
    String id = stars.getFirst().getFirst();
    try (Tab tab = new Tab(Portal.demo())) {
      paste(
          tab,
          "Simulated sdB 1\n"
              + id
              + "\n"
              + stars.get(1).get(1)
              + " "
              + stars.get(1).get(2)
              + "\n<img src=x>\n");
      sees(tab, "4 rows");
      sees(tab, id);
      start(tab, "Classify the list");
      awaitState(tab, "Done");
      assertThat(funnel(tab, "scored")).isEqualTo(3);
      sees(tab, "<img src=x>");
      tab.link("Simulated sdB 1").click();
      tab.page().waitForURL("**/star/**");
    }
  }

  @Test
  void aFileThatIsNoTableOrTooLargeIsRefusedWithTheCause() throws IOException {
    Path picture =
        Files.write(
            scratch.resolve("cut.vot"), List.of("<?xml version='1.0'?><VOTABLE><RESOURCE><TABLE>"));
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/search?tab=list");
      page.locator("input[type=file]").setInputFiles(picture);
      sees(tab, "Cannot read cut.vot");
      assertThat(tab.button("Classify the list")).isDisabled();
      tab.screenshots("list-refused");

      Path large = scratch.resolve("large.csv");
      try (var file = new java.io.RandomAccessFile(large.toFile(), "rw")) {
        file.setLength(257L << 20);
      }
      page.locator("input[type=file]").setInputFiles(large);
      sees(tab, "one file of at most 256 MB");
    }
  }
}
