package org.subdwarf.portal.ui;

import com.vaadin.flow.component.AbstractSinglePropertyField;
import com.vaadin.flow.component.Tag;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** A field for ADQL, with colours, line numbers and marks under mistakes. */
@Tag("subdwarf-adql")
public final class AdqlEditor extends AbstractSinglePropertyField<AdqlEditor, String> {
  /** A place in the text, counted from 1. */
  public record Place(int line, int column) {}

  public AdqlEditor(String label) {
    super("value", "", false);
    setSynchronizedEvent("change");
    getElement().setAttribute("label", label);
    addAttachListener(event -> event.getUI().getPage().addJsModule("context://assets/adql.js"));
  }

  /** Hears Ctrl+Enter. */
  public void onRun(Runnable listener) {
    getElement().addEventListener("run", event -> listener.run());
  }

  /** Marks these places until the text is edited. */
  public void mark(List<Place> mistakes) {
    getElement().setAttribute("mistakes", JsonMapper.shared().writeValueAsString(mistakes));
  }

  public void goTo(Place place) {
    getElement().callJsFunction("goTo", place.line(), place.column());
  }

  /** Types the text at the cursor. */
  public void insert(String text) {
    getElement().callJsFunction("insert", text);
  }
}
