package org.subdwarf.portal;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

/** Steps that the journeys through Search and Runs share. */
final class Steps {
  private Steps() {}

  /** The input with this label. */
  static Locator field(Tab tab, String label) {
    return tab.page()
        .getByLabel(label, new Page.GetByLabelOptions().setExact(true))
        .and(tab.page().locator("input:visible, textarea:visible"));
  }

  /** Types into a field and confirms it. */
  static void enter(Tab tab, String label, String text) {
    field(tab, label).fill(text);
    field(tab, label).press("Enter");
    tab.settle();
  }

  static void switchTo(Tab tab, String name) {
    tab.page().getByRole(AriaRole.TAB, new Page.GetByRoleOptions().setName(name)).click();
    tab.settle();
  }

  static void paste(Tab tab, String stars) {
    tab.open("/search?tab=list").getByLabel("Or paste").fill(stars);
  }

  /** Presses the button that starts a run, and returns the path of the run's page. */
  static String start(Tab tab, String button) {
    tab.button(button).click();
    tab.page().waitForURL("**/runs/*");
    return tab.page().url().replaceFirst(".*/runs/", "/runs/");
  }

  static void awaitState(Tab tab, String state) {
    assertThat(tab.page().locator(".run-state")).containsText(state);
    tab.settle();
  }

  static void sees(Tab tab, String text) {
    assertThat(tab.page().locator("main"))
        .containsText(
            text,
            new com.microsoft.playwright.assertions.LocatorAssertions.ContainsTextOptions()
                .setUseInnerText(true));
  }

  /** The count at a step of the run's funnel. */
  static int funnel(Tab tab, String step) {
    return Integer.parseInt(
        tab.page().locator("[data-step='" + step + "']").innerText().replace(",", ""));
  }
}
