package org.subdwarf.portal.samp;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.UIDetachedException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Tells open pages that a hub has come or gone, or that a table waits. */
@org.springframework.stereotype.Component
public class Changes {
  private final Map<Component, Runnable> followers = new ConcurrentHashMap<>();

  /** Refreshes a component when it is attached, and at each change while it is. */
  public void follow(Component component, Runnable refresh) {
    component.addAttachListener(attach -> {
      followers.put(component, () -> access(attach.getUI(), refresh));
      refresh.run();
    });
    component.addDetachListener(detach -> followers.remove(component));
  }

  void announce() {
    // The caller may hold one page's lock, which must not be mixed with another's.
    Thread.startVirtualThread(() -> followers.values().forEach(Runnable::run));
  }

  /** Runs an action under a page's lock. False if the page has gone. */
  public static boolean access(UI ui, Runnable action) {
    try {
      ui.access(action::run);
      return true;
    } catch (UIDetachedException e) {
      return false;
    }
  }
}
