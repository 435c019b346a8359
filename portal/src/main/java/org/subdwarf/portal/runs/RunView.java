package org.subdwarf.portal.runs;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.Route;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.ui.MainLayout;
import org.subdwarf.portal.ui.View;

/** One run, live: its progress, funnel, first results and provenance. */
@Route(value = "runs/:id", layout = MainLayout.class)
@StyleSheet("assets/pages.css")
public class RunView extends View implements BeforeEnterObserver, HasDynamicTitle {
  private final Workspace workspace;
  private final User user;
  private String title = "";

  public RunView(Workspace workspace, Access access) {
    this.workspace = workspace;
    user = access.user();
  }

  /** A run that the user may not see looks like one that does not exist. */
  @Override
  public void beforeEnter(BeforeEnterEvent event) {
    Optional<Run> run;
    try {
      run = workspace.store().find(event.getRouteParameters().get("id").orElseThrow(), user);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    removeAll();
    if (run.isEmpty()) {
      event.rerouteToError(NotFoundException.class);
    } else {
      title = run.get().plan().title();
      add(new RunPanel(workspace, user, run.get()));
    }
  }

  @Override
  public String getPageTitle() {
    return title + " · Subdwarf";
  }
}
