package org.subdwarf.portal.star;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.frames.StampFile;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.explain.Occlusion;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Slot;
import org.subdwarf.portal.ui.StarLinks;
import org.subdwarf.portal.ui.Ui;

/** What the score rests on. It runs the model again, which also gives the scores' passes. */
final class ExplanationCard extends Section {
  /** Falls smaller than this are drawn small, rather than stretched to fill the picture. */
  private static final double LEAST_SCALE = 0.1;

  private record Analysis(@Nullable Score score, Occlusion occlusion) {}

  ExplanationCard(StarRow star, Path stampFile, Classifier classifier, ScoreCard scores) {
    addClassNames("card", "explanation");
    add(new H2("What the score rests on"));
    if (!classifier.info().hash().equals(star.text(Column.MODEL_HASH))) {
      add(
          Ui.muted(
              "Another model ("
                  + star.text(Column.MODEL_HASH)
                  + ") gave these scores, so its passes and its explanation cannot be shown."
                  + " Classify the star again to see those of the model in use."));
      return;
    }
    Slot slot = new Slot();
    add(slot);
    slot.load(
        "Hiding each band and each region in turn",
        () -> {
          Stamp stamp = StampFile.read(stampFile);
          Score score = classifier.assess(List.of(stamp)).getFirst().score();
          return new Analysis(score, Occlusion.of(classifier, stamp));
        },
        analysis -> {
          if (analysis.score() != null) {
            scores.showPasses(analysis.score());
          }
          return Ui.box(
              "occlusion",
              regions(star, analysis.occlusion().byRegion()),
              bands(analysis.occlusion().byBand()));
        });
  }

  private static Div regions(StarRow star, double[][] falls) {
    double scale = scale(Stream.of(falls).flatMapToDouble(DoubleStream::of));
    Div cells = Ui.box("cells");
    cells.getStyle().set("--cells", Integer.toString(falls.length));
    for (double[] row : List.of(falls).reversed()) {
      for (double fall : row) {
        Span cell = Ui.text(fall < 0 ? "against" : "for", "");
        cell.getStyle().set("--weight", Formats.fixed(Math.abs(fall) / scale, 2));
        cell.setTitle("Hidden, p_subdwarf changes by " + signed(-fall));
        cells.add(cell);
      }
    }
    String picture = StarLinks.stamp(star, "r.png?zoom=3&north=false");
    return Ui.box("regions", new Image(picture, "The regions that the score rests on"), cells);
  }

  private static Div bands(double[] falls) {
    double scale = scale(DoubleStream.of(falls));
    Div meters = Ui.box("meters");
    for (Band band : Band.values()) {
      double fall = falls[band.ordinal()];
      meters.add(
          new Meter("Without " + band.letter(), signed(-fall))
              .bar(0.5, 0.5 - fall / scale / 2, fall < 0 ? "over" : "main")
              .mark(0.5, "limit"));
    }
    return Ui.stack(
        meters,
        Ui.text(
            "muted small",
            "The change in p_subdwarf when a band or a region is hidden. Blue speaks for a subdwarf,"
                + " orange against. The picture is r, as the frame lies."));
  }

  private static double scale(DoubleStream falls) {
    return falls.map(Math::abs).reduce(LEAST_SCALE, Math::max);
  }

  private static String signed(double change) {
    double rounded = Math.round(change * 1000) / 1000.0;
    return (rounded > 0 ? "+" : "") + Formats.fixed(rounded, 3);
  }
}
