package org.subdwarf.portal.search;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.NumberField;
import com.vaadin.flow.component.textfield.TextField;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.tables.StarQuery;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.portal.ui.Slot;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.vo.sky.Cone;
import org.subdwarf.vo.sky.SkyPosition;

/** An optional circle on the sky. */
final class RegionFields extends Div {
  private final TextField centre = new TextField("Centre");
  private final NumberField radius = new NumberField("Radius");
  private final Slot resolving = new Slot().interrupting();
  private final Archive archive;
  private final User user;
  private final Runnable changed;
  private @Nullable SkyPosition resolved;

  RegionFields(Archive archive, User user, Runnable changed) {
    this.archive = archive;
    this.user = user;
    this.changed = changed;
    centre.setPlaceholder("The whole sky");
    centre.setClearButtonVisible(true);
    centre.addClassName("grow");
    centre.addValueChangeListener(event -> {
      resolved = null;
      resolving.show();
      changed.run();
    });
    radius.setValue(1.0);
    radius.setWidth("6rem");
    radius.setSuffixComponent(Ui.text("muted small", "deg"));
    radius.addValueChangeListener(event -> changed.run());
    addClassName("stack");
    add(
        Ui.box("row fields", centre, radius),
        resolving,
        Ui.text("muted small", "RA and Dec, in degrees or sexagesimal, or the name of an object."));
  }

  /** Null for the whole sky. Throws InputException if the fields make no circle, or none as yet. */
  @Nullable Cone cone() {
    if (centre.getValue().isBlank()) {
      return null;
    }
    Target target = StarQuery.parse(centre.getValue());
    SkyPosition position = target.position() != null ? target.position() : resolved;
    if (position == null) {
      if (user.mayWrite() && resolving.getComponentCount() == 0) {
        resolving.load("Looking it up…", () -> locate(target), this::found);
      }
      throw new InputException(
          user.mayWrite()
              ? "The centre of the region has no position yet."
              : "Looking up a name needs a sign-in. Give the centre as RA and Dec.");
    }
    try {
      return new Cone(position, radius.getOptionalValue().orElse(0.0));
    } catch (IllegalArgumentException e) {
      throw new InputException(e.getMessage() + ".", e);
    }
  }

  void set(Cone cone) {
    radius.setValue(cone.radiusDeg());
    centre.setValue(cone.centre().inDegrees());
  }

  private SkyPosition locate(Target target) throws IOException {
    Target complete = archive.complete(List.of(target)).getFirst();
    if (complete.position() != null) {
      return complete.position();
    }
    Failure failure = Objects.requireNonNull(complete.failure());
    if (failure.status() == Status.UNAVAILABLE) {
      throw new IOException(failure.reason());
    }
    throw new InputException("No position was found: " + failure.reason() + ".");
  }

  private Component found(SkyPosition position) {
    resolved = position;
    changed.run();
    return Ui.text("number", "Found at " + position.inDegrees());
  }
}
