package org.subdwarf.portal.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;

/** Shows the failures that no view caught, which would otherwise pass in silence. */
@org.springframework.stereotype.Component
class ErrorNotices implements VaadinServiceInitListener {
  @Override
  public void serviceInit(ServiceInitEvent event) {
    event
        .getSource()
        .addSessionInitListener(
            init -> init.getSession().setErrorHandler(error -> show(error.getThrowable())));
  }

  private static void show(Throwable failure) {
    if (failure instanceof com.vaadin.flow.component.UIDetachedException) {
      return;
    }
    String text = Notices.explain(failure);
    if (UI.getCurrent() != null) {
      Notices.error(text);
    }
  }
}
