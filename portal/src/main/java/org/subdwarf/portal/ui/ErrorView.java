package org.subdwarf.portal.ui;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.ParentLayout;
import org.springframework.http.HttpStatus;
import org.subdwarf.model.InputException;

/** Shown in place of a page that could not be made. */
@ParentLayout(MainLayout.class)
@PageTitle("Error · Subdwarf")
public class ErrorView extends View implements HasErrorParameter<Exception> {
  @Override
  public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<Exception> error) {
    removeAll();
    add(
        Ui.empty(
            "This page could not be shown",
            Notices.explain(error.getCaughtException()),
            Ui.linkButton("Home", "./"),
            Ui.linkButton("Browse the candidates", "candidates")));
    return error.getCaughtException() instanceof InputException
        ? HttpStatus.BAD_REQUEST.value()
        : HttpStatus.INTERNAL_SERVER_ERROR.value();
  }
}
