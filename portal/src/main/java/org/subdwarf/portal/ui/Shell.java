package org.subdwarf.portal.ui;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.component.page.Push;
import com.vaadin.flow.server.AppShellSettings;
import com.vaadin.flow.theme.lumo.Lumo;
import java.util.Map;

/** The page that every view is shown in. Any thread may update a view through {@code UI.access}. */
@Push
@StyleSheet(Lumo.STYLESHEET)
@StyleSheet("assets/portal.css")
@StyleSheet("assets/candidates.css")
@StyleSheet("assets/star.css")
public class Shell implements AppShellConfigurator {
  @Override
  public void configurePage(AppShellSettings settings) {
    settings.setPageTitle("Subdwarf");
    settings.addLink("assets/logo.svg", Map.of("rel", "icon", "type", "image/svg+xml"));
    settings.addInlineWithContents(
        """
        <script src="assets/address.js"></script>
        <script type="module" src="assets/portal.js"></script>
        """,
        Inline.Wrapping.NONE);
  }
}
