package org.subdwarf.portal.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasSize;
import com.vaadin.flow.component.Tag;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.archive.HrCuts;
import org.subdwarf.catalogs.browse.Plane;
import org.subdwarf.catalogs.browse.Range;
import org.subdwarf.catalogs.results.StarRow;
import tools.jackson.databind.json.JsonMapper;

/** Stars in the HR diagram, the colour-colour diagram or on the sky. */
@Tag("subdwarf-stars")
public final class StarPlot extends Component implements HasSize {
  /** A region of the plot, in its axes' units. */
  public record Box(Range x, Range y) {}

  /** A click on a point. */
  public interface PickListener {
    void picked(double x, double y);
  }

  private static final int CURVE_STEPS = 60;

  private final Plane plane;

  public StarPlot(Plane plane) {
    this.plane = plane;
    getElement().setAttribute("plane", plane.key()).setAttribute("role", "img");
    getElement().setAttribute("aria-label", plane.y().label() + " against " + plane.x().label());
  }

  /** Shows in colour the stars of a filter, given as the query string of the Candidates page. */
  public void showStars(String filter) {
    getElement().setAttribute("stars", pointsUrl(filter));
  }

  /** Shows the stars of a filter in grey, behind the others. */
  public void showBackground(String filter) {
    getElement().setAttribute("background", pointsUrl(filter));
  }

  /** Outlines the part of the HR diagram that a search selects. */
  public void showCuts(HrCuts cuts) {
    List<double[]> outline = new ArrayList<>();
    for (int step = 0; step <= CURVE_STEPS; step++) {
      double colour = cuts.minBpRp() + (cuts.maxBpRp() - cuts.minBpRp()) * step / CURVE_STEPS;
      double brightest = Math.min(Math.max(cuts.curveAbsG(colour), cuts.minAbsG()), cuts.maxAbsG());
      outline.add(new double[] {colour, brightest});
    }
    outline.add(new double[] {cuts.maxBpRp(), cuts.maxAbsG()});
    outline.add(new double[] {cuts.minBpRp(), cuts.maxAbsG()});
    outline.add(outline.getFirst());
    set("outline", outline);
  }

  /** Shades a region, or none. */
  public void showBox(@Nullable Box box) {
    set(
        "box",
        box == null
            ? List.of()
            : DoubleStream.of(box.x().low(), box.x().high(), box.y().low(), box.y().high())
                .map(end -> Math.clamp(end, -1e6, 1e6))
                .toArray());
  }

  /** Rings these stars. */
  public void mark(Collection<StarRow> stars) {
    set(
        "marks",
        stars.stream()
            .map(star -> new double[] {plane.x().of(star), plane.y().of(star)})
            .filter(point -> Double.isFinite(point[0] + point[1]))
            .toList());
  }

  /** Lets the user drag out a region. */
  public void onBrush(Consumer<Box> listener) {
    List<String> ends = Stream.of("x0", "x1", "y0", "y1").map(e -> "event.detail." + e).toList();
    getElement().setAttribute("brush", true);
    listen(
        "brush",
        ends,
        at -> listener.accept(new Box(new Range(at[0], at[1]), new Range(at[2], at[3]))));
  }

  public void onPick(PickListener listener) {
    listen(
        "pick", List.of("event.detail.x", "event.detail.y"), at -> listener.picked(at[0], at[1]));
  }

  private void listen(String type, List<String> numbers, Consumer<double[]> listener) {
    var registration =
        getElement()
            .addEventListener(
                type,
                event ->
                    listener.accept(
                        numbers.stream()
                            .mapToDouble(name -> event.getEventData().path(name).asDouble())
                            .toArray()));
    numbers.forEach(registration::addEventData);
  }

  private String pointsUrl(String filter) {
    return "data/points/" + plane.key() + "?" + filter;
  }

  private void set(String attribute, Object value) {
    getElement().setAttribute(attribute, JsonMapper.shared().writeValueAsString(value));
  }
}
