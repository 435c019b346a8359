package org.subdwarf.portal.star;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Section;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.subdwarf.catalogs.archive.HrCuts;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.catalogs.browse.Plane;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.model.gaia.ParallaxQuality;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.portal.ui.Facts;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Label;
import org.subdwarf.portal.ui.StarPlot;
import org.subdwarf.portal.ui.Tone;
import org.subdwarf.portal.ui.Ui;

/** The cards that state facts about a star, as apart from the model's scores. */
final class Evidence {
  private Evidence() {}

  static Div flags(StarRow star) {
    Div notice = Ui.box("notice " + Tone.WARN.className());
    for (Flag flag : star.flags()) {
      notice.add(
          new Div(
              Ui.text("strong", Formats.words(flag.key()) + ": "), new Text(flag.meaning() + ".")));
    }
    return notice;
  }

  static Section gaia(StarRow star) {
    Facts facts = new Facts().with("DR3 source", star.text(Column.SOURCE_ID));
    if (star.value(Column.PARALLAX) == null) {
      return Ui.card(
          "Gaia",
          facts,
          Ui.muted("There is no parallax, so the verdict rests on the images alone."));
    }
    String quality = star.text(Column.PARALLAX_QUALITY);
    facts
        .with(
            "Parallax",
            fixed(star, Column.PARALLAX, 3) + " ± " + measure(star, Column.PARALLAX_ERROR, 3))
        .with(
            "Its quality",
            switch (ParallaxQuality.valueOf(quality.toUpperCase(Locale.ROOT))) {
              case WEAK -> "Weak: under 3σ";
              case SUSPECT -> "Suspect: RUWE is over 1.4";
              default -> Formats.words(quality);
            })
        .with("RUWE", fixed(star, Column.RUWE, 2))
        .with("Proper motion", fixed(star, Column.PMRA, 1) + ", " + measure(star, Column.PMDEC, 1))
        .with("G", measure(star, Column.PHOT_G_MEAN_MAG, 2))
        .with("BP − RP", measure(star, Column.BP_RP, 2))
        .with("Absolute G", measure(star, Column.ABS_G, 2));
    Section card = Ui.card("Gaia", facts);
    if (star.value(Column.P_SUBDWARF_GAIA) != null) {
      card.add(
          new H3("Probability of a subdwarf"),
          Ui.box(
              "meters",
              Meter.probability("Images alone", star.number(Column.P_SUBDWARF), false),
              Meter.probability("With parallax", star.number(Column.P_SUBDWARF_GAIA), true)
                  .withConfidenceLimit()));
    }
    if (Double.isFinite(Plane.HR.x().of(star) + Plane.HR.y().of(star))) {
      StarPlot diagram = new StarPlot(Plane.HR);
      diagram.showBackground(Filter.NONE.with(Filter.SHOW, "all").query());
      diagram.showCuts(HrCuts.PAPER);
      diagram.mark(List.of(star));
      card.add(
          diagram,
          Ui.text("muted small", "Among the published targets, with the paper's cuts dashed."));
    }
    return card;
  }

  static Section catalogues(StarRow star) {
    String source = star.text(Column.NOVELTY_SOURCE);
    Section card = Ui.card("What catalogues say", Ui.row(Label.novelty(star).badge()));
    if (star.hasNovelty(Novelty.Kind.NEW) && source.isEmpty()) {
      card.add(Ui.muted("None of the catalogues that were consulted lists it."));
    } else if (star.hasNovelty(Novelty.Kind.UNCHECKED)) {
      card.add(
          Ui.muted(
              "It may well be known. "
                  + (source.isEmpty()
                      ? "No catalogue was consulted."
                      : "Not consulted: " + source + ".")));
    } else {
      card.add(new Facts().with("Type", star.text(Column.KNOWN_TYPE)).with("Source", source));
      if (star.hasNovelty(Novelty.Kind.NEW)) {
        card.add(Ui.muted("That entry neither makes it a subdwarf nor rules one out."));
      }
    }
    if (star.is(Column.IN_TRAINING)) {
      card.add(
          Ui.notice(
              "The model learnt from this star, so its score is no independent evidence.",
              Tone.WARN));
    }
    return card;
  }

  static Section links(StarRow star) {
    String ra = String.format(Locale.ROOT, "%.6f", star.number(Column.RA));
    String dec = String.format(Locale.ROOT, "%.6f", star.number(Column.DEC));
    String position = ra + "%20" + (dec.startsWith("-") ? dec : "%2B" + dec);
    Section card =
        Ui.card(
            "This position elsewhere",
            Ui.box(
                "row links",
                Ui.external(
                    "SIMBAD",
                    "https://simbad.cds.unistra.fr/simbad/sim-coo?Radius=5&Radius.unit=arcsec&Coord="
                        + position),
                Ui.external(
                    "SkyServer",
                    "https://skyserver.sdss.org/dr18/VisualTools/explore/summary?ra="
                        + ra
                        + "&dec="
                        + dec),
                Ui.external(
                    "VizieR",
                    "https://vizier.cds.unistra.fr/viz-bin/VizieR-4?-c.rs=5&-c=" + position),
                Ui.external(
                    "Aladin Lite",
                    "https://aladin.cds.unistra.fr/AladinLite/?survey=P%2FSDSS9%2Fcolor&fov=0.05&target="
                        + position)));
    if (star.is(Column.SIMULATED)) {
      card.add(Ui.text("muted small", "They show the real sky, where this simulated star is not."));
    }
    return card;
  }

  /** Where the star is, and where its row came from. */
  static Section measured(StarRow star, Run run, List<Component> otherRuns) {
    Facts place =
        new Facts()
            .with("RA, Dec", fixed(star, Column.RA, 6) + "°, " + fixed(star, Column.DEC, 6) + "°")
            .with(
                "Galactic l, b",
                fixed(star, Column.GLON, 3) + "°, " + fixed(star, Column.GLAT, 3) + "°")
            .with("SDSS objID", star.text(Column.OBJID))
            .with(
                "Run, camcol, field",
                Stream.of(Column.SDSS_RUN, Column.SDSS_CAMCOL, Column.SDSS_FIELD)
                    .map(star::text)
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", ")));
    Facts origin =
        new Facts()
            .with(
                run.published() ? "Run" : "Private run",
                new Anchor("runs/" + run.id(), run.plan().title()))
            .with("Started", Formats.time(run.plan().created()))
            .with("Model", run.plan().modelName() + " (" + star.text(Column.MODEL_HASH) + ")");
    if (!otherRuns.isEmpty()) {
      origin.with("Also in", otherRuns.toArray(Component[]::new));
    }
    return Ui.card("Position and provenance", Ui.columns(place, origin));
  }

  private static String fixed(StarRow star, Column column, int decimals) {
    return Formats.fixed(star.number(column), decimals);
  }

  private static String measure(StarRow star, Column column, int decimals) {
    return fixed(star, column, decimals) + (star.value(column) == null ? "" : " " + column.unit());
  }
}
