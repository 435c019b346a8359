package org.subdwarf.portal.runs;

import com.vaadin.flow.component.html.Span;
import java.util.Locale;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.StarLinks;
import org.subdwarf.portal.ui.Tone;
import org.subdwarf.portal.ui.Ui;

/** How runs are spoken of and linked to. */
public final class RunWords {
  private RunWords() {}

  public static String href(Run run) {
    return "runs/" + run.id();
  }

  /** The page of a star, as its run judged it. */
  public static String href(StarRow star) {
    Filter run = Filter.NONE.with(Filter.RUN, star.text(Column.RUN_ID));
    return StarLinks.star(star, star.is(Column.CANDIDATE) ? run : run.with(Filter.SHOW, "all"));
  }

  static String kind(Run run) {
    return run.plan().selection() == null ? "List" : "Search";
  }

  static Span state(Run run) {
    return switch (run.state()) {
      case DONE ->
          run.resumable() ? Ui.badge("Incomplete", Tone.WARN) : Ui.badge("Done", Tone.GOOD);
      case FAILED -> badge(run, Tone.BAD);
      case WAITING, INTERRUPTED -> badge(run, Tone.WARN);
      case CANCELLED -> badge(run, Tone.PLAIN);
      default -> badge(run, Tone.INFO);
    };
  }

  static Span visibility(Run run) {
    return run.published() ? Ui.badge("Published", Tone.INFO) : Ui.badge("Private", Tone.PLAIN);
  }

  /** What the run is doing, or how it ended. */
  static String activity(Run run) {
    String done =
        Formats.count(run.funnel().done())
            + " of "
            + Formats.count(run.funnel().selected(), "star");
    return switch (run.state()) {
      case QUEUED -> "Waiting for its turn.";
      case SELECTING -> "Selecting the stars. " + run.message();
      case MATCHING -> "Matching the stars to Gaia and SDSS. " + run.message();
      case WAITING -> "Waiting for a service to come back. " + run.message();
      case CLASSIFYING -> "Classified " + done + ".";
      case FAILED -> "The run failed; its work is kept for a retry. " + run.message();
      case CANCELLED, INTERRUPTED ->
          (run.funnel().done() == 0
                  ? "Stopped before any star was classified."
                  : "Stopped after " + done + ".")
              + " It can be resumed where it was left.";
      case DONE -> (unavailable(run.funnel()) + " " + unchecked(run.funnel())).strip();
    };
  }

  private static String unavailable(Funnel funnel) {
    return funnel.unavailable() == 0
        ? ""
        : Formats.count(funnel.unavailable(), "star")
            + " could not be fetched from the archive. A retry asks for those alone.";
  }

  private static String unchecked(Funnel funnel) {
    return funnel.unchecked() == 0
        ? ""
        : Formats.count(funnel.unchecked(), "star")
            + " could not be checked against every catalogue. A retry asks the catalogues again.";
  }

  private static Span badge(Run run, Tone tone) {
    return Ui.badge(Formats.words(run.state().name().toLowerCase(Locale.ROOT)), tone);
  }
}
