package org.subdwarf.catalogs.results;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.model.stamp.Status;

/**
 * How many stars reached each step of a run.
 *
 * @param selected all the targets
 * @param done the targets that have a row so far
 * @param clean matched, and not dropped for their SDSS photometry
 * @param novel candidates that no catalogue lists
 * @param unavailable stars that a retry may mend
 * @param unchecked stars whose novelty waits for a catalogue, which a retry asks again
 * @param known scored stars that are known subdwarfs and did not train the model
 * @param recovered those of them that are candidates
 */
public record Funnel(
    int selected,
    int done,
    int matched,
    int clean,
    int scored,
    int hot,
    int candidates,
    int highConfidence,
    int novel,
    int unavailable,
    int unchecked,
    int known,
    int recovered) {

  public static Funnel of(int selected) {
    return new Funnel(selected, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  }

  public Funnel plus(StarRow row) {
    Status status = row.status();
    boolean isMatched =
        switch (status) {
          case BAD_POSITION, OUTSIDE_SDSS -> false;
          case UNAVAILABLE -> row.value(Column.OBJID) != null;
          default -> true;
        };
    boolean candidate = row.is(Column.CANDIDATE);
    boolean isKnown =
        status == Status.OK && row.hasNovelty(Novelty.Kind.KNOWN) && !row.is(Column.IN_TRAINING);
    return new Funnel(
        selected,
        done + 1,
        matched + count(isMatched),
        clean + count(isMatched && status != Status.NOT_CLEAN),
        scored + count(status == Status.OK),
        hot + count(row.number(Column.P_HOT) >= 0.5),
        candidates + count(candidate),
        highConfidence + count(row.is(Column.HIGH_CONFIDENCE)),
        novel + count(candidate && row.hasNovelty(Novelty.Kind.NEW)),
        unavailable + count(status == Status.UNAVAILABLE),
        unchecked + count(row.missedCatalogue()),
        known + count(isKnown),
        recovered + count(isKnown && candidate));
  }

  /** The steps in order, by name. */
  public Map<String, Integer> steps() {
    Map<String, Integer> steps = new LinkedHashMap<>();
    steps.put("selected", selected);
    steps.put("matched", matched);
    steps.put("clean", clean);
    steps.put("scored", scored);
    steps.put("hot", hot);
    steps.put("candidates", candidates);
    steps.put("high-confidence", highConfidence);
    steps.put("new", novel);
    return steps;
  }

  /** The recovery of known subdwarfs (section 5.2 of the paper) in words, if any were scored. */
  public Optional<String> recovery() {
    return known == 0
        ? Optional.empty()
        : Optional.of(
            String.format(
                Locale.ROOT,
                "Recovered %,d of the %,d known subdwarfs that were scored (%.0f%%), leaving out training stars.",
                recovered,
                known,
                100.0 * recovered / known));
  }

  private static int count(boolean condition) {
    return condition ? 1 : 0;
  }
}
