package org.subdwarf.portal.security;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.contextmenu.SubMenu;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.menubar.MenuBar;
import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.server.VaadinSession;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.runs.User;

/** Signing in and out, and tokens. It is empty on a server that needs no sign-in. */
public final class AccountMenu extends Div {
  public AccountMenu(Access access, Workspace workspace) {
    User user = access.user();
    if (user.equals(User.ANONYMOUS)) {
      add(new Anchor("login", "Sign in"));
    } else if (!user.equals(User.LOCAL)) {
      MenuBar bar = new MenuBar();
      SubMenu menu = bar.addItem(user.name()).getSubMenu();
      menu.addItem(
          "New token",
          click -> withAccounts(workspace, accounts -> show(accounts.newToken(user.name()))));
      menu.addItem(
          "Revoke my tokens",
          click ->
              withAccounts(
                  workspace,
                  accounts -> {
                    accounts.revokeTokens(user.name());
                    Notification.show("Your tokens no longer work.");
                  }));
      menu.addItem(
          "Sign out",
          click -> {
            UI.getCurrent().getPage().setLocation(".");
            VaadinSession.getCurrent().getSession().invalidate();
          });
      add(bar);
    }
  }

  private interface Action {
    void on(Accounts accounts) throws IOException;
  }

  private static void withAccounts(Workspace workspace, Action action) {
    try {
      action.on(new Accounts(workspace.data()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void show(String token) {
    TextField field = new TextField("Token");
    field.setValue(token);
    field.setReadOnly(true);
    field.setAutoselect(true);
    field.setWidthFull();
    Dialog dialog =
        new Dialog(
            new Paragraph(
                "It lets the TOPCAT plugin or a script act as you. Copy it now: it is not shown again."),
            field);
    dialog.setHeaderTitle("Your new token");
    dialog.getFooter().add(new Button("Close", click -> dialog.close()));
    dialog.open();
  }
}
