package org.subdwarf.portal.search;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.forecast.Forecast;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Ui;

/** What a run will cost, in words. */
final class Estimate {
  /** The stars of the paper's own search (Wu et al. 2025, section 5.1). */
  private static final int PAPER_STARS = 37_519;

  private Estimate() {}

  static Component of(Forecast forecast, Archive archive) {
    Div figures =
        Ui.box(
            "stats",
            Ui.stat(Formats.count(forecast.stars()), forecast.stars() == 1 ? "star" : "stars"));
    if (forecast.stars() == 0) {
      return Ui.stack(figures, Ui.muted("There is nothing to classify."));
    }
    figures.add(Ui.stat(size(forecast), "of frames"), Ui.stat(time(forecast), "to download"));
    String basis = "At " + Forecast.MEGABITS_PER_SECOND + " Mbit/s, with nothing cached.";
    return Ui.stack(
        figures,
        Ui.text(
            "muted small",
            archive.isLocal()
                ? basis
                    + " That is for the real archives: this one is local, and needs no download."
                : basis + " The lower figures need a server that sends parts of files."));
  }

  /** Stands in for an estimate that has not been asked for. */
  static Component forScale() {
    Forecast paper = Forecast.of(PAPER_STARS, null);
    return Ui.muted(
        "Not estimated yet. For scale, the paper's "
            + Formats.count(PAPER_STARS, "star")
            + " need "
            + size(paper)
            + " of frames, or "
            + time(paper)
            + " at "
            + Forecast.MEGABITS_PER_SECOND
            + " Mbit/s.");
  }

  private static String size(Forecast forecast) {
    boolean small = forecast.mostGigabytes() < 1;
    double scale = small ? 1000 : 1;
    return range(
        scale * forecast.leastGigabytes(), scale * forecast.mostGigabytes(), small ? "MB" : "GB");
  }

  private static String time(Forecast forecast) {
    double least = forecast.leastTime().toSeconds();
    double most = forecast.mostTime().toSeconds();
    if (most < 120) {
      return range(least, most, "s");
    }
    return most < 7200
        ? range(least / 60, most / 60, "min")
        : range(least / 3600, most / 3600, "h");
  }

  private static String range(double least, double most, String unit) {
    return Stream.of(least, most).map(Estimate::rounded).distinct().collect(Collectors.joining("–"))
        + "\u00a0"
        + unit;
  }

  private static String rounded(double value) {
    return BigDecimal.valueOf(value)
        .round(new MathContext(value < 10 ? 1 : 2))
        .stripTrailingZeros()
        .toPlainString();
  }
}
