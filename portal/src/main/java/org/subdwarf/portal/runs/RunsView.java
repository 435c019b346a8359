package org.subdwarf.portal.runs;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.ui.MainLayout;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.portal.ui.View;

/** Every run that the user may see. */
@Route(value = "runs", layout = MainLayout.class)
@PageTitle("Runs · Subdwarf")
@StyleSheet("assets/pages.css")
public class RunsView extends View {
  public RunsView(Workspace workspace, Access access) {
    User user = access.user();
    add(
        Ui.heading(
            "Runs",
            user.mayWrite()
                ? "Searches and lists, newest first. A run goes on when you close its tab."
                : "The published searches and lists, newest first.",
            Ui.linkButton("Classify a list", "search?tab=list"),
            Ui.linkButton("New search", "search")),
        Ui.box("card", new RunList(workspace, user, Integer.MAX_VALUE)));
  }
}
