package org.subdwarf.model.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.evaluate.Evaluation.Estimate;
import org.subdwarf.model.evaluate.Evaluation.Figure;

/** The headline figures. One that no star bears on is left out. */
final class Figures {
  private static final double GOOD_PARALLAX_SIGMAS = 5;

  private final List<Figure> figures = new ArrayList<>();

  private Figures() {}

  static List<Figure> of(Outcomes all, Calibration calibration) {
    Outcomes subdwarfs = all.where(Outcome::isSubdwarf);
    Predicate<Outcome> candidate = o -> o.verdict().candidate();
    Predicate<Outcome> confident = o -> o.verdict().highConfidence();
    Predicate<Outcome> confidentUnaided = o -> o.imagesAlone().highConfidence();
    return new Figures()
        .add("stage1_f1", "Stage 1 F1", Breakdowns.stage1(all).f1())
        .add(
            "stage2_f1", "Stage 2 subdwarf F1", Breakdowns.stage2(all, StarClass.HOT_SUBDWARF).f1())
        .add("end_to_end_f1", "End-to-end subdwarf F1", Breakdowns.endToEnd("", all).f1())
        .add(
            "subdwarf_recovery",
            "Subdwarfs with a 5σ parallax that are candidates",
            subdwarfs
                .where(o -> o.astrometry().significance() >= GOOD_PARALLAX_SIGMAS)
                .share(candidate))
        .add(
            "white_dwarf_candidates",
            "White dwarfs with a parallax that are candidates",
            all.where(o -> o.label() == StarClass.WHITE_DWARF && o.astrometry().hasParallax())
                .share(candidate))
        .add(
            "confident_purity",
            "High-confidence purity",
            all.where(confident).share(Outcome::isSubdwarf))
        .add("confident_recall", "Subdwarfs that are high-confidence", subdwarfs.share(confident))
        .add(
            "confident_purity_images",
            "High-confidence purity, from images alone",
            all.where(confidentUnaided).share(Outcome::isSubdwarf))
        .add(
            "confident_recall_images",
            "Subdwarfs that are high-confidence, from images alone",
            subdwarfs.share(confidentUnaided))
        .add("calibration_error", "Calibration error (ECE) of p_subdwarf", calibration.error())
        .add("unscored", "Stamps that the checks refuse", all.share(o -> o.score().isEmpty()))
        .add(
            "flagged",
            "Stamps with a flag",
            all.share(o -> !o.assessment().inspection().flags().isEmpty()))
        .figures;
  }

  private Figures add(String key, String label, @Nullable Estimate estimate) {
    if (estimate != null) {
      figures.add(new Figure(key, label, estimate));
    }
    return this;
  }
}
