package org.subdwarf.portal.star;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import java.io.IOException;
import org.subdwarf.catalogs.browse.StarList;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.StarLinks;
import org.subdwarf.portal.ui.Ui;

/** A star's place in its list, with the way to its neighbours. */
final class Steps extends Div {
  private final StarList list;
  private final StarRow star;

  Steps(StarList list, StarRow star) throws IOException {
    this.list = list;
    this.star = star;
    addClassNames("row", "steps");
    StarList.Place place = list.placeOf(star);
    Button previous = Keys.bind(Ui.button("← Previous", () -> step(false)), "ArrowLeft k");
    Button next = Keys.bind(Ui.button("Next →", () -> step(true)), "ArrowRight j");
    previous.setEnabled(place.before() > 0);
    next.setEnabled(nextOffset(place) < place.total());
    String where =
        place.listed()
            ? Formats.count(place.before() + 1) + " of " + Formats.count(place.total())
            : "Not in this list of " + Formats.count(place.total());
    Anchor back = new Anchor(StarLinks.list(list.filter()), where);
    back.setTitle("Back to the list");
    back.addClassName("number");
    add(previous, back, next);
  }

  /** Returns false at the end of the list. */
  boolean step(boolean forwards) throws IOException {
    StarList.Place place = list.placeOf(star);
    int offset = forwards ? nextOffset(place) : place.before() - 1;
    for (; offset >= 0 && offset < place.total(); offset += forwards ? 1 : -1) {
      // A row without a position has no id, and so no page.
      for (StarRow row : list.page(offset, 1)) {
        if (!row.text(Column.ID).isEmpty()) {
          StarLinks.go(StarLinks.star(row, list.filter()));
          return true;
        }
      }
    }
    return false;
  }

  private static int nextOffset(StarList.Place place) {
    return place.before() + (place.listed() ? 1 : 0);
  }
}
