package org.subdwarf.portal;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.subdwarf.portal.Steps.awaitState;
import static org.subdwarf.portal.Steps.enter;
import static org.subdwarf.portal.Steps.sees;
import static org.subdwarf.portal.Steps.start;
import static org.subdwarf.portal.Steps.switchTo;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;

class HomePageIT {
  @Test
  void aStarIsFoundByNameByIdAndByCoordinates() throws IOException {
    List<String> star = ListPageIT.subdwarfs(1).getFirst();
    try (Tab tab = new Tab(Portal.demo())) {
      tab.open("/");
      sees(tab, "high-confidence");
      tab.screenshots("home");
      String byId = lookUp(tab, "Gaia DR3 " + star.getFirst());
      sees(tab, star.getFirst());
      assertThat(lookUp(tab, star.get(1) + ", " + star.get(2))).isEqualTo(byId);
      assertThat(lookUp(tab, "Simulated sdB 1")).startsWith("J");
    }
  }

  @Test
  void aStarOutsideTheCutsIsExplainedAndCanBeClassifiedAtOnce() throws IOException {
    try (Tab tab = new Tab(Portal.demo())) {
      tab.open("/");
      enter(tab, "Star", "Simulated K 1");
      sees(tab, "did not select it");
      tab.screenshots("home-missing");
      start(tab, "Classify it now");
      awaitState(tab, "Done");
      sees(tab, "Not a candidate: stage 1 finds that it is not hot");
      assertThat(lookUp(tab, "Simulated K 1")).startsWith("J");
    }
  }

  @Test
  void whatNamesNoStarGetsTheReason() throws IOException {
    try (Tab tab = new Tab(Portal.demo())) {
      tab.open("/");
      enter(tab, "Star", "10.5 +95.0");
      sees(tab, "is not a position");
      enter(tab, "Star", "<i>Nobody</i>");
      sees(tab, "It cannot be classified");
      assertThat(tab.page().locator(".hero h2")).hasText("<i>Nobody</i>");
      assertThat(tab.button("Classify it now")).hasCount(0);
    }
  }

  @Test
  void theModelPageShowsTheCardAndTheEvaluation() throws IOException {
    try (Tab tab = new Tab(Portal.demo())) {
      Page page = tab.open("/model");
      assertThat(page.locator(".prose h2").first()).isVisible();
      tab.screenshots("model");
      switchTo(tab, "Evaluation");
      sees(tab, "End-to-end subdwarf F1");
      sees(tab, "not purity on the sky");
      assertThat(page.locator("subdwarf-chart canvas").first()).isVisible();
      tab.screenshots("model-evaluation");
    }
  }

  /** Returns the designation of the star whose page opens. */
  private static String lookUp(Tab tab, String text) {
    tab.open("/");
    enter(tab, "Star", text);
    tab.page().waitForURL("**/star/**");
    return URI.create(tab.page().url()).getPath().replace("/star/", "");
  }
}
