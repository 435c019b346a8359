package org.subdwarf.portal.candidates;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import java.io.IOException;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.catalogs.browse.Plane;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.portal.ui.Notices;
import org.subdwarf.portal.ui.StarPlot;
import org.subdwarf.portal.ui.Ui;

/** The three diagrams of a list, over every target of its runs in grey. */
final class Plots extends Div {
  /** A click on a point of a diagram. */
  interface PickListener {
    void picked(Plane plane, double x, double y) throws IOException;
  }

  private final Map<Plane, StarPlot> plots = new EnumMap<>(Plane.class);

  Plots(Consumer<UnaryOperator<Filter>> change, PickListener listener) {
    addClassNames("card", "plots");
    Map<Plane, String> titles =
        Map.of(Plane.HR, "HR diagram", Plane.COLOUR, "SDSS colours", Plane.SKY, "Sky");
    for (Plane plane : Plane.values()) {
      StarPlot plot = new StarPlot(plane);
      plot.onBrush(
          box -> change.accept(filter -> filter.with(plane.x(), box.x()).with(plane.y(), box.y())));
      plot.onPick((x, y) -> Notices.attempt(() -> listener.picked(plane, x, y)));
      plots.put(plane, plot);
      add(new Div(new H2(titles.get(plane)), plot));
    }
    add(
        Ui.box(
            "legend",
            Ui.text("key high", "High confidence"),
            Ui.text("key candidate", "Candidate"),
            Ui.text("key rejected", "Not a candidate"),
            Ui.text("key backdrop", "Outside the filter"),
            Ui.text("hint", "Drag to select a region. Click a point to find its row.")));
  }

  void show(Filter filter) {
    setClassName("shows-all", filter.showsAll());
    plots.forEach((plane, plot) -> {
      plot.showStars(filter.with(Filter.SORT, "").query());
      plot.showBackground(filter.runOnly().with(Filter.SHOW, "all").query());
      var box = new StarPlot.Box(filter.range(plane.x()), filter.range(plane.y()));
      plot.showBox(box.x().unbounded() && box.y().unbounded() ? null : box);
    });
  }

  void mark(Collection<StarRow> stars) {
    plots.values().forEach(plot -> plot.mark(stars));
  }
}
