package org.subdwarf.catalogs.vetting;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The vetting that one user may see, at one moment. */
public final class Reviews {
  private final Map<String, List<Remark>> byStar;
  private final Set<String> undone;

  Reviews(List<Remark> remarks) {
    byStar =
        remarks.stream()
            .filter(remark -> remark.undoes() == null)
            .collect(Collectors.groupingBy(Remark::starId));
    undone =
        remarks.stream().map(Remark::undoes).filter(Objects::nonNull).collect(Collectors.toSet());
  }

  /** The star's decisions and notes, newest first, with those that were undone. */
  public List<Remark> history(String starId) {
    return byStar.getOrDefault(starId, List.of()).reversed();
  }

  public boolean undone(Remark remark) {
    return undone.contains(remark.id());
  }

  /** The newest decision that stands, whoever made it. */
  public Optional<Decision> decision(String starId) {
    return standing(starId).map(Remark::decision).filter(Objects::nonNull).findFirst();
  }

  public Review review(String starId) {
    return decision(starId).map(Decision::review).orElse(Review.UNVETTED);
  }

  /** The newest note that stands, or nothing. */
  public String note(String starId) {
    return standing(starId).map(Remark::note).filter(n -> !n.isEmpty()).findFirst().orElse("");
  }

  /** The ids of the stars whose decision passes the test, in order. */
  public List<String> stars(Predicate<Decision> test) {
    return byStar.keySet().stream()
        .filter(starId -> decision(starId).filter(test).isPresent())
        .sorted()
        .toList();
  }

  private Stream<Remark> standing(String starId) {
    return history(starId).stream().filter(remark -> !undone(remark));
  }
}
