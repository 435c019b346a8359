package org.subdwarf.portal.security;

import com.vaadin.flow.component.login.LoginForm;
import com.vaadin.flow.component.login.LoginI18n;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import org.subdwarf.portal.ui.MainLayout;
import org.subdwarf.portal.ui.View;

/** The sign-in form, which posts to Spring Security. */
@Route(value = "login", layout = MainLayout.class)
@PageTitle("Sign in · Subdwarf")
public final class LoginView extends View implements BeforeEnterObserver {
  private final Access access;
  private final LoginForm form = new LoginForm();

  public LoginView(Access access) {
    this.access = access;
    LoginI18n words = LoginI18n.createDefault();
    words.getForm().setTitle("Sign in");
    words.getForm().setSubmit("Sign in");
    words.setAdditionalInformation(
        "Published results are open to all. To search, classify or vet, ask whoever runs this server for an account.");
    form.setI18n(words);
    form.setAction("login");
    form.setForgotPasswordButtonVisible(false);
    form.getStyle().set("align-self", "center").set("margin-inline", "auto");
    add(form);
  }

  @Override
  public void beforeEnter(BeforeEnterEvent event) {
    if (access.user().mayWrite()) {
      event.forwardTo("");
    }
    form.setError(event.getLocation().getQueryParameters().getParameters().containsKey("error"));
  }
}
