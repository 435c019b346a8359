package org.subdwarf.portal.star;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.button.Button;
import java.util.Locale;
import org.subdwarf.portal.ui.Notices;
import org.subdwarf.portal.ui.Ui;

/** Gives controls a key. The page's {@code subdwarf-keys} element clicks them for it. */
final class Keys {
  private Keys() {}

  /** A button that shows its key. */
  static Button button(String label, String key, Notices.Action action) {
    Button button = bind(Ui.button(label, action), key);
    HtmlContainer cap = new HtmlContainer("kbd");
    cap.setText(key.toUpperCase(Locale.ROOT));
    cap.getElement().setAttribute("aria-hidden", "true");
    button.setSuffixComponent(cap);
    return button;
  }

  /** The keys are separated by spaces, and named as a browser's key events name them. */
  static <T extends Component> T bind(T control, String keys) {
    control.getElement().setAttribute("aria-keyshortcuts", keys);
    return control;
  }
}
