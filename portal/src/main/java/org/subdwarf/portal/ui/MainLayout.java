package org.subdwarf.portal.ui;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.dom.Element;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.RouterLayout;
import java.util.LinkedHashMap;
import java.util.Map;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.portal.samp.Changes;
import org.subdwarf.portal.samp.OfferBadge;
import org.subdwarf.portal.samp.Offers;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.security.AccountMenu;

/** The header, with its navigation, above every page. */
public class MainLayout extends Div implements RouterLayout, AfterNavigationObserver {
  private final Map<String, Anchor> links = new LinkedHashMap<>();

  public MainLayout(Workspace workspace, Access access, Offers offers, Changes changes) {
    addClassName("shell");
    Nav navigation = new Nav();
    navigation.setAriaLabel("Pages");
    navigation.add(
        link("", "Home"),
        link("search", "Search"),
        link("runs", "Runs"),
        link("candidates", "Candidates"));
    navigation.add(link("model", "Model"), link("query", "Query"), link("topcat", "TOPCAT"));

    Anchor brand = new Anchor("./", new Image("assets/logo.svg", ""), new Span("Subdwarf"));
    brand.addClassName("brand");
    Div tools = Ui.row(new OfferBadge(access, offers, changes), new AccountMenu(access, workspace));
    tools.getElement().appendChild(new Element("subdwarf-theme-toggle"));
    Header header = new Header(brand, navigation, tools);
    header.addClassName("masthead");
    add(header);

    if (workspace.data().simulated()) {
      Div banner =
          Ui.box(
              "banner",
              Ui.text("strong", "Simulated sky. "),
              new Span("None of these stars exists: do not observe or cite them."));
      banner.getElement().setAttribute("role", "note");
      add(banner);
    }
  }

  @Override
  public void afterNavigation(AfterNavigationEvent event) {
    String first = event.getLocation().getFirstSegment();
    String section = first.equals("star") ? "candidates" : first;
    links.forEach((path, link) ->
        link.getElement().setAttribute("aria-current", path.equals(section) ? "page" : "false"));
  }

  private Anchor link(String path, String label) {
    Anchor link = new Anchor("./" + path, label);
    links.put(path, link);
    return link;
  }
}
