package org.subdwarf.portal.search;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import java.io.IOException;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.ui.MainLayout;
import org.subdwarf.portal.ui.Notices;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.portal.ui.View;

/**
 * Chooses stars and starts a run. The address may ask for {@code tab=list}, or {@code like=RUN}.
 */
@Route(value = "search", layout = MainLayout.class)
@PageTitle("Search · Subdwarf")
@StyleSheet("assets/pages.css")
public class SearchView extends View implements BeforeEnterObserver {
  private final Workspace workspace;
  private final User user;
  private final Tab diagram = new Tab("HR diagram");
  private final Tab list = new Tab("Your list");
  private final Tab adql = new Tab("ADQL");
  private final Tabs tabs = new Tabs(diagram, list, adql);
  private final SelectionForm selection;
  private final Component stars;

  public SearchView(Workspace workspace, Access access) {
    this.workspace = workspace;
    user = access.user();
    selection = new SelectionForm(workspace, user);
    stars =
        user.mayWrite()
            ? new ListForm(workspace, user)
            : Ui.empty(
                "Classify your own stars",
                "Upload a table, or paste names, Gaia ids or positions. A list stays private until you publish it.",
                Ui.orSignIn(user, "classify a list", new Div()));
    tabs.addSelectedChangeListener(event -> showTab());
    add(
        Ui.heading("Search", "Choose stars to classify from their SDSS images."),
        tabs,
        selection,
        stars);
  }

  @Override
  public void beforeEnter(BeforeEnterEvent event) {
    QueryParameters address = event.getLocation().getQueryParameters();
    if (address.getParameters("tab").contains("list")) {
      tabs.setSelectedTab(list);
    }
    address.getSingleParameter("like").ifPresent(id -> Notices.attempt(() -> copy(id)));
    showTab();
  }

  private void copy(String runId) throws IOException {
    Selection earlier = workspace.store().get(runId, user).plan().selection();
    if (earlier != null) {
      selection.set(earlier);
      tabs.setSelectedTab(earlier.adql() == null ? diagram : adql);
    }
  }

  private void showTab() {
    stars.setVisible(list.isSelected());
    selection.setVisible(!list.isSelected());
    if (selection.isVisible()) {
      selection.useOwnQuery(adql.isSelected());
    }
  }
}
