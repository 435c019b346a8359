package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.subdwarf.testing.Outside;

/**
 * A Chromium tab with its own cookies. Closing it fails the test if the console had an error or a
 * request went to another host.
 */
public final class Tab implements AutoCloseable {
  /** A JavaScript expression: whether the page has nothing left to fetch or draw. */
  public static final String IDLE =
      """
      (!Object.values(window.Vaadin?.Flow?.clients ?? {}).some(client => client.isActive?.())
        && !document.querySelector('[aria-busy=true], vaadin-grid[loading]'))
      """;

  private static final Path SCREENSHOTS = Outside.REPOSITORY.resolve("portal/target/screenshots");
  private static final int PATIENCE_MS = 60_000;
  private static final int WIDTH = 1440;
  private static final int HEIGHT = 900;
  private static Browser chromium;

  private final String base;
  private final BrowserContext context;
  private final Page page;
  private final List<String> faults = new CopyOnWriteArrayList<>();
  private final List<String> tolerated = new ArrayList<>();

  /** The base is the server's address, without a closing slash. */
  public Tab(String base) {
    this.base = base;
    context =
        chromium()
            .newContext(
                new Browser.NewContextOptions()
                    .setViewportSize(WIDTH, HEIGHT)
                    .setIgnoreHTTPSErrors(true));
    context.setDefaultTimeout(PATIENCE_MS);
    context.onConsoleMessage(message -> {
      if (message.type().equals("error")) {
        faults.add("console: " + message.text() + " at " + message.location());
      }
    });
    context.onWebError(error -> faults.add("uncaught: " + error.error()));
    context.onRequest(request -> {
      if (request.url().startsWith("http") && !request.url().startsWith(base + "/")) {
        faults.add("request to another host: " + request.url());
      }
    });
    page = context.newPage();
  }

  public Tab(Portal portal) {
    this(portal.url());
  }

  public Page page() {
    return page;
  }

  /** Lets pass the console errors and requests that contain this text. */
  public Tab tolerate(String text) {
    tolerated.add(text);
    return this;
  }

  /** Opens a path such as "/candidates", and waits until its view is there. */
  public Page open(String path) {
    page.navigate(base + path);
    page.locator("main").first().waitFor();
    settle();
    return page;
  }

  /** Signs in to a hosted server. */
  public Tab signIn(String name, String password) {
    page.navigate(base + "/login");
    page.locator("input[name=username]").fill(name);
    page.locator("input[name=password]").fill(password);
    page.keyboard().press("Enter");
    page.locator(".masthead vaadin-menu-bar").waitFor();
    return this;
  }

  /** Waits until the server has answered and the plots are drawn. */
  public void settle() {
    page.waitForFunction("() => " + IDLE);
  }

  public Locator button(String name) {
    return page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  public Locator link(String name) {
    return page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  /** Picks an option of the drop-down list with this label. */
  public void choose(String label, String option) {
    choose(page.locator("vaadin-select:has(> label:text-is('" + label + "'))"), option);
  }

  /** Picks an option, and waits until the list has faded, as it takes clicks until then. */
  public void choose(Locator select, String option) {
    select.locator("> [slot=value]").click();
    Locator list = select.getByRole(AriaRole.LISTBOX);
    list.getByRole(AriaRole.OPTION, new Locator.GetByRoleOptions().setName(option)).first().click();
    PlaywrightAssertions.assertThat(list).isHidden();
    settle();
  }

  /** Clicks a link and saves what it downloads, under the name that the server gave. */
  public Path download(Locator link, Path folder) {
    var download = page.waitForDownload(link::click);
    Path file = folder.resolve(download.suggestedFilename());
    download.saveAs(file);
    return file;
  }

  /**
   * Saves the page as NAME.png, NAME-dark.png and NAME-1024.png, and checks that it does not scroll
   * sideways at 1,024 pixels.
   */
  public void screenshots(String name) {
    shoot(name + "-dark", ColorScheme.DARK, WIDTH);
    shoot(name + "-1024", ColorScheme.LIGHT, 1024);
    assertThat((Integer) page.evaluate("document.documentElement.scrollWidth"))
        .as("the width of %s", name)
        .isLessThanOrEqualTo(1024);
    shoot(name, ColorScheme.LIGHT, WIDTH);
  }

  @Override
  public void close() {
    context.close();
    assertThat(faults).filteredOn(f -> tolerated.stream().noneMatch(f::contains)).isEmpty();
  }

  private void shoot(String name, ColorScheme scheme, int width) {
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
    page.setViewportSize(width, HEIGHT);
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    settle();
    page.waitForFunction("() => [...document.images].every(image => image.complete)");
    page.screenshot(
        new Page.ScreenshotOptions()
            .setPath(SCREENSHOTS.resolve(name + ".png"))
            .setAnimations(ScreenshotAnimations.DISABLED)
            .setFullPage(true));
  }

  private static synchronized Browser chromium() {
    if (chromium == null) {
      Path program = Path.of(Outside.program("chromium"));
      PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
      Playwright playwright =
          Playwright.create(
              new Playwright.CreateOptions()
                  .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
      Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
      chromium =
          playwright
              .chromium()
              .launch(
                  new BrowserType.LaunchOptions()
                      .setExecutablePath(program)
                      .setArgs(
                          List.of(
                              "--disable-gpu",
                              "--disable-quic",
                              "--no-first-run",
                              "--disable-background-networking",
                              "--disable-component-update",
                              "--disable-sync",
                              "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")));
    }
    return chromium;
  }
}
