package org.subdwarf.portal.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasSize;
import com.vaadin.flow.component.Tag;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Any ECharts chart, in the portal's theme. */
@Tag("subdwarf-chart")
public final class Chart extends Component implements HasSize {
  /** The description stands in for the picture in a screen reader. */
  public Chart(String description, Map<String, ?> option) {
    getElement().setAttribute("role", "img").setAttribute("aria-label", description);

    getElement().setAttribute("option", JsonMapper.shared().writeValueAsString(option));
  }
}
