package org.subdwarf.portal.star;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.Locale;
import org.subdwarf.model.classify.Rule;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Ui;

/** A named value as a bar on a track, with marks. It fills three cells of a "meters" grid. */
final class Meter extends Div {
  private final Div track = Ui.box("track");

  Meter(String name, String value) {
    addClassName("meter");
    add(new Span(name), track, Ui.text("number", value));
  }

  static Meter probability(String name, double probability, boolean stressed) {
    return new Meter(name, Formats.probability(probability))
        .bar(0, probability, stressed ? "main" : "other");
  }

  /** Marks the probability that high confidence asks for. */
  Meter withConfidenceLimit() {
    return mark(Rule.CONFIDENT, "limit");
  }

  /** Fills the track between two of its fractions. */
  Meter bar(double from, double to, String look) {
    Span bar = Ui.text("bar " + look, "");
    bar.getStyle().setLeft(percent(Math.min(from, to))).setWidth(percent(Math.abs(to - from)));
    track.add(bar);
    return this;
  }

  Meter mark(double at, String look) {
    Span mark = Ui.text(look, "");
    mark.getStyle().setLeft(percent(at));
    track.add(mark);
    return this;
  }

  private static String percent(double fraction) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * Math.clamp(fraction, 0, 1));
  }
}
