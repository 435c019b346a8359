package org.subdwarf.portal;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The address follows the page, however busy the browser is. */
class AddressIT {
  /** The router works in tasks that it posts to itself. This lets a test run them one by one. */
  private static final String HELD_TASKS =
      """
      const post = MessagePort.prototype.postMessage;
      window.tasks = { held: false, waiting: [] };
      MessagePort.prototype.postMessage = function (...message) {
        const send = () => post.apply(this, message);
        if (tasks.held) tasks.waiting.push(send); else send();
      };
      tasks.run = async (count) => {
        const pause = () => new Promise((done) => setTimeout(done, 20));
        await pause();
        for (let i = 0; i < count; i++) {
          tasks.waiting.shift()?.();
          await pause();
        }
      };
      tasks.release = () => {
        tasks.held = false;
        tasks.waiting.splice(0).forEach((send) => send());
      };
      """;

  private static final int MOST_TASKS = 8;

  @Test
  void aStepTakenBeforeTheAddressHasCaughtUpIsNotUndoneOrDrawnAgain() throws IOException {
    List<String> ids =
        Csv.rows(Tap.csv(Portal.demo(), "SELECT id FROM subdwarf.candidates ORDER BY id")).stream()
            .map(row -> row.get("id"))
            .toList();
    try (Tab tab = new Tab(Portal.demo())) {
      tab.page().addInitScript(HELD_TASKS);
      tab.page()
          .route(
              "**/address.js",
              late -> {
                tab.page().waitForTimeout(1500);
                late.resume();
              });
      Page page = tab.open("/star/" + ids.getFirst() + "?sort=id");
      int at = 0;
      for (int done = 0; done <= MOST_TASKS; done++) {
        page.evaluate("tasks.held = true");
        for (int count : List.of(done, 0)) {
          page.keyboard().press("j");
          assertThat(page.locator("h1")).hasText(ids.get(++at));
          page.evaluate("count => tasks.run(count)", count);
        }
        page.locator("h1").evaluate("heading => heading.id = 'seen'");
        page.evaluate("tasks.release()");
        assertThat(page).hasURL(Portal.demo().url() + "/star/" + ids.get(at) + "?sort=id");
        tab.settle();
        assertThat(page.locator("h1#seen")).hasText(ids.get(at));
      }
      page.goBack();
      assertThat(page.locator("h1")).hasText(ids.get(at - 1));
    }
  }
}
