package org.subdwarf.portal.candidates;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import org.subdwarf.portal.Tab;

/** What a user does on the Candidates page. */
public record CandidatesPage(Tab tab) {
  public int count() {
    return Integer.parseInt(summary().innerText().replaceAll(" .*|,", ""));
  }

  /** The query that the page shows. */
  public String adql() {
    return tab.page().locator(".adql pre").textContent();
  }

  /** The link in a row of the grid. */
  public Locator link(int row) {
    return tab.page().locator(".named a:visible").nth(row);
  }

  public void type(String label, String value) {
    Locator field = tab.page().getByLabel(label);
    field.fill(value);
    changing(() -> field.press("Enter"));
  }

  public void choose(String label, String option) {
    changing(() -> tab.choose(label, option));
  }

  public void sortBy(String header) {
    changing(() -> tab.page().locator("vaadin-grid-sorter:text-is('" + header + "')").click());
  }

  /** Drags between two points, given as fractions of the plot's width and height. */
  public void brush(String plane, double x0, double y0, double x1, double y1) {
    BoundingBox box = plot(plane).boundingBox();
    var mouse = tab.page().mouse();
    mouse.move(box.x + x0 * box.width, box.y + y0 * box.height);
    mouse.down();
    mouse.move(box.x + x1 * box.width, box.y + y1 * box.height);
    changing(mouse::up);
  }

  public Locator plot(String plane) {
    return tab.page().locator("subdwarf-stars[plane=" + plane + "]");
  }

  /** Does something that changes the filter, and waits for the answer. */
  public void changing(Runnable action) {
    String before = tab.page().url();
    action.run();
    tab.page().waitForCondition(() -> !tab.page().url().equals(before));
    tab.settle();
  }

  private Locator summary() {
    return tab.page().locator(".summary");
  }
}
