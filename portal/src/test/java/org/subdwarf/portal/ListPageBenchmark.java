package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times lists of bare positions in Chromium, from choosing the file to having the result. It needs
 * Playwright, so it is started as a test; it asserts no time.
 */
class ListPageBenchmark {
  @Test
  void measure(@TempDir Path folder) throws IOException {
    List<String> stars =
        Csv.rows(Portal.archive().resolve("truth.csv")).stream()
            .map(star -> star.get("ra") + "," + star.get("dec"))
            .toList();
    try (Tab tab = new Tab(Portal.demo())) {
      seconds(tab, stars, stars.size(), folder); // Caches the stamps.
      for (int size : List.of(1, 1000, 100_000)) {
        System.out.printf("| Portal, %,d | s | %.1f |%n", size, seconds(tab, stars, size, folder));
      }
    }
  }

  private static double seconds(Tab tab, List<String> stars, int size, Path folder)
      throws IOException {
    Path list =
        Files.write(
            folder.resolve("list.csv"),
            Stream.concat(
                    Stream.of("ra,dec"),
                    IntStream.range(0, size).mapToObj(row -> stars.get(row % stars.size())))
                .toList());
    tab.open("/search?tab=list");
    long start = System.nanoTime();
    tab.page().locator("input[type=file]").setInputFiles(list);
    Steps.start(tab, "Classify the list");
    tab.page()
        .locator(".run-state:has-text('Done')")
        .waitFor(new Locator.WaitForOptions().setTimeout(600_000));
    Path result = tab.download(tab.link("CSV"), folder);
    double seconds = (System.nanoTime() - start) / 1e9;
    assertThat(Files.readAllLines(result)).hasSize(size + 1);
    return seconds;
  }
}
