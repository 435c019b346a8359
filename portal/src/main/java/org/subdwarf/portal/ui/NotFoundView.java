package org.subdwarf.portal.ui;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.ParentLayout;
import org.springframework.http.HttpStatus;

/** Shown for an address that leads nowhere. */
@ParentLayout(MainLayout.class)
@PageTitle("Not found · Subdwarf")
public class NotFoundView extends View implements HasErrorParameter<NotFoundException> {
  public NotFoundView() {
    add(
        Ui.empty(
            "There is nothing at this address",
            "It may be mistyped, or lead to something that is private or was deleted.",
            Ui.linkButton("Look up a star", "./"),
            Ui.linkButton("Browse the candidates", "candidates")));
  }

  @Override
  public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<NotFoundException> error) {
    return HttpStatus.NOT_FOUND.value();
  }
}
