package org.subdwarf.portal.ui;

import com.vaadin.flow.component.html.Span;
import java.util.Locale;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.vetting.Review;
import org.subdwarf.model.stamp.Status;

/** The words and colour that stand for one fact about a star, alike on every page. */
public record Label(String text, Tone tone) {
  /** What the model concludes. */
  public static Label verdict(StarRow star) {
    if (star.status() != Status.OK) {
      return new Label(Formats.words(star.status().key()).replace("sdss", "SDSS"), Tone.BAD);
    }
    if (star.is(Column.HIGH_CONFIDENCE)) {
      return new Label("High confidence", Tone.INFO);
    }
    return star.is(Column.CANDIDATE)
        ? new Label("Candidate", Tone.WARN)
        : new Label("Not a candidate", Tone.PLAIN);
  }

  /** What the catalogues say, which is news only of a candidate. */
  public static Label novelty(StarRow star) {
    Label label = novelty(Novelty.Kind.valueOf(star.text(Column.NOVELTY).toUpperCase(Locale.ROOT)));
    return star.is(Column.CANDIDATE) ? label : new Label(label.text, Tone.PLAIN);
  }

  public static Label novelty(Novelty.Kind kind) {
    return switch (kind) {
      case KNOWN -> new Label("Known subdwarf", Tone.PLAIN);
      case KNOWN_OTHER -> new Label("Known as other", Tone.BAD);
      case EARLIER_CANDIDATE -> new Label("Earlier candidate", Tone.PLAIN);
      case NEW -> new Label("New", Tone.GOOD);
      case UNCHECKED -> new Label("Unchecked", Tone.WARN);
    };
  }

  /** What people decided. */
  public static Label vetting(Review review) {
    return new Label(
        Formats.words(review.key()),
        switch (review) {
          case UNVETTED -> Tone.PLAIN;
          case ACCEPTED -> Tone.GOOD;
          case REJECTED -> Tone.BAD;
          case UNSURE -> Tone.WARN;
        });
  }

  public Span badge() {
    return Ui.badge(text, tone);
  }
}
