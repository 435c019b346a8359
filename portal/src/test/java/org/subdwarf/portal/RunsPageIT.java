package org.subdwarf.portal;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.subdwarf.portal.Steps.awaitState;
import static org.subdwarf.portal.Steps.enter;
import static org.subdwarf.portal.Steps.funnel;
import static org.subdwarf.portal.Steps.paste;
import static org.subdwarf.portal.Steps.sees;
import static org.subdwarf.portal.Steps.start;
import static org.subdwarf.portal.Steps.switchTo;

import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.portal.FlakyArchive.Mood;
import org.subdwarf.portal.security.Accounts;

/** Runs on a hosted server, under a path, whose archive misbehaves. */
class RunsPageIT {
  private static final String PASSWORD = "a long enough password";

  private static final int FRAMES_OF_A_BATCH = 16 * 5;

  @TempDir static Path scratch;
  private static FlakyArchive archive;
  private static Portal portal;
  private static String base;

  @BeforeAll
  static void host() throws IOException {
    archive = new FlakyArchive(scratch.resolve("sky"));
    Path data = scratch.resolve("data");
    Accounts accounts = new Accounts(DataFolder.open(data, false));
    accounts.add("ada", PASSWORD);
    accounts.add("bob", PASSWORD);
    int port;
    try (ServerSocket free = new ServerSocket(0, 0, java.net.InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    base = "http://127.0.0.1:" + port + "/sky";
    portal =
        Portal.start(
            Subdwarf.process(
                "serve",
                "--port",
                port,
                "--public-url",
                base,
                "--data",
                data,
                "--config",
                archive.settings(scratch.resolve("settings.properties")),
                "--set",
                "server.sign-ins-per-minute=100"),
            data);
  }

  @AfterAll
  static void stop() {
    portal.close();
    archive.close();
  }

  @AfterEach
  void mend() {
    archive.become(Mood.WELL);
  }

  @Test
  void anArchiveThatFailsIsNamedAndARetryMendsTheRun() {
    try (Tab tab = signedIn("ada")) {
      tab.screenshots("home-hosted");
      archive.become(Mood.DOWN);
      tab.open("/search");
      enter(tab, "BP − RP from", "0.65");
      tab.page().getByLabel("Candidates of Culpan").uncheck();
      tab.settle();
      tab.button("Estimate this search").click();
      sees(tab, "503");
      tab.screenshots("search-failed");

      start(tab, "Start the search");
      awaitState(tab, "Failed");
      assertThat(tab.page().locator("main [role=alert]"))
          .containsText(Pattern.compile("Gaia.*503", Pattern.DOTALL));
      tab.screenshots("run-failed");

      archive.become(Mood.FRAMES_MISSING);
      tab.button("Retry").click();
      awaitState(tab, "Incomplete");
      sees(tab, "could not be fetched from the archive");
      assertThat(funnel(tab, "scored")).isZero();
      tab.screenshots("run-incomplete");

      archive.become(Mood.WELL);
      tab.button("Retry").click();
      awaitState(tab, "Done");
      assertThat(funnel(tab, "scored")).isPositive();
    }
  }

  @Test
  void aRunShowsFirstResultsOutlivesItsTabAndCanBeCancelledAndResumed() {
    archive.stallAfter(FRAMES_OF_A_BATCH);
    String run;
    try (Tab tab = signedIn("ada")) {
      tab.open("/search").getByLabel("Candidates of Culpan").uncheck();
      enter(tab, "BP − RP to", "0.6");
      run = start(tab, "Start the search");
      assertThat(tab.page().locator(".run-results tbody tr").first()).containsText("J");
      awaitState(tab, "Classifying");
      assertThat(funnel(tab, "scored")).isBetween(1, funnel(tab, "selected") - 1);
      tab.screenshots("run-live");
    }
    try (Tab tab = signedIn("ada")) {
      tab.open(run);
      awaitState(tab, "Classifying");
      tab.button("Cancel").click();
      awaitState(tab, "Cancelled");
      int scoredSoFar = funnel(tab, "scored");
      archive.become(Mood.WELL);
      tab.button("Resume").click();
      awaitState(tab, "Done");
      assertThat(funnel(tab, "scored")).isGreaterThan(scoredSoFar);
    }
  }

  @Test
  void aListIsPrivateUntilPublishedAndAgainOnceWithdrawn()
      throws IOException, InterruptedException {
    try (Tab owner = signedIn("ada");
        Tab other = signedIn("bob")) {
      paste(owner, "Simulated DA 1");
      enter(owner, "Title", "Ada's own stars");
      String run = start(owner, "Classify the list");
      awaitState(owner, "Done");
      String star = owner.link("Simulated DA 1").getAttribute("href");
      String download = base + "/" + owner.link("CSV").getAttribute("href");
      String count =
          "SELECT id FROM subdwarf.classifications WHERE run_id = '"
              + run.replace("/runs/", "")
              + "'";
      assertThat(owner.page().request().get(download).text()).contains("Simulated DA 1");
      assertThat(other.page().request().get(download).text()).doesNotContain("Simulated DA 1");
      assertHidden(other, run, count);
      other.open("/");
      enter(other, "Star", "Simulated DA 1");
      assertThat(other.button("Classify it now")).isVisible();

      owner.button("Publish").click();
      owner.button("Publish the run").click();
      awaitState(owner, "Published");
      other.open("/query");
      QueryPageIT.run(other, count);
      sees(other, "1 row");
      other.open(run);
      assertThat(other.link("Simulated DA 1")).hasAttribute("href", star);
      assertThat(other.button("Withdraw").or(other.button("Delete"))).hasCount(0);

      owner.button("Withdraw").click();
      awaitState(owner, "Private");
      sees(other, "This run is gone");
      assertHidden(other, run, count);

      owner.button("Delete").click();
      owner.button("Delete the run").click();
      owner.page().waitForURL("**/runs");
      assertHidden(owner, run, count);
    }
  }

  @Test
  void aVisitorIsOfferedASignInAndCausesNoRequestToTheArchive() {
    int before = archive.requests();
    try (Tab tab = new Tab(base)) {
      tab.open("/");
      enter(tab, "Star", "Simulated K 1");
      assertThat(tab.link("Sign in to classify it")).isVisible();
      tab.open("/search");
      enter(tab, "Centre", "Simulated K 1");
      assertThat(tab.link("Sign in to start the search")).isVisible();
      assertThat(tab.button("Estimate this search")).hasCount(0);
      tab.screenshots("search-visitor");
      switchTo(tab, "Your list");
      assertThat(tab.link("Sign in to classify a list")).isVisible();
      tab.open("/query");
      sees(tab, base + "/tap");
    }
    assertThat(archive.requests()).isEqualTo(before);
  }

  private static void assertHidden(Tab tab, String run, String itsRows) {
    tab.open(run);
    sees(tab, "There is nothing at this address");
    assertThat(tab.open("/runs").locator("main")).not().containsText("Ada's own stars");
    tab.open("/query");
    QueryPageIT.run(tab, itsRows);
    sees(tab, "0 rows");
  }

  private static Tab signedIn(String name) {
    Tab tab = new Tab(base).signIn(name, PASSWORD);
    tab.page().locator(".hero").waitFor();
    return tab;
  }
}
