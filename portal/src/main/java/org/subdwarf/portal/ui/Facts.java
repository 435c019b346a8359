package org.subdwarf.portal.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.DescriptionList;

/** Names on the left and their values on the right. */
public final class Facts extends DescriptionList {
  public Facts() {
    addClassName("facts");
  }

  /** An empty value is shown as a dash. */
  public Facts with(String name, String value) {
    return with(name, new Text(value.isEmpty() ? Formats.MISSING : value));
  }

  public Facts with(String name, Component... value) {
    add(new Term(name), new Description(value));
    return this;
  }
}
