package org.subdwarf.portal.ui;

import com.vaadin.flow.component.html.Main;

/** A page: a column of cards under a heading. */
public abstract class View extends Main {
  protected View() {
    addClassName("page");
  }
}
