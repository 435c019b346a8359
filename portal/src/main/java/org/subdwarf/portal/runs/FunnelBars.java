package org.subdwarf.portal.runs;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Ui;

/** How many stars reached each step, as bars. */
final class FunnelBars extends Div {
  FunnelBars() {
    addClassName("stack");
  }

  void show(Funnel funnel) {
    Div steps = Ui.box("funnel");
    funnel
        .steps()
        .forEach((step, stars) -> {
          Div bar = new Div();
          bar.setWidth(
              stars == 0
                  ? "0"
                  : "max(2px, " + 100.0 * stars / Math.max(1, funnel.selected()) + "%)");
          Span count = Ui.text("number", Formats.count(stars));
          count.getElement().setAttribute("data-step", step);
          steps.add(new Span(label(step)), Ui.box("track", bar), count);
        });
    removeAll();
    add(steps);
    if (funnel.done() < funnel.selected()) {
      add(
          Ui.muted(
              "The steps after the first count only the "
                  + Formats.count(funnel.done(), "star")
                  + " done so far."));
    }
    funnel.recovery().ifPresent(recovery -> add(Ui.muted(recovery)));
  }

  private static String label(String step) {
    return switch (step) {
      case "matched" -> "Matched in SDSS";
      case "clean" -> "Clean photometry";
      case "hot" -> "Hot, by stage 1";
      case "new" -> "New candidates";
      default -> Formats.words(step);
    };
  }
}
