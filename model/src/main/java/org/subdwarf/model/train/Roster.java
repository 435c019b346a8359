package org.subdwarf.model.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.sample.Example;
import org.subdwarf.model.sample.Examples;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Status;

/** The usable stars of one split, from a first look at each. */
record Roster(Examples examples, List<Star> stars, long fingerprint) {
  record Star(
      int index,
      StarClass label,
      String subtype,
      double weight,
      double raDeg,
      double decDeg,
      Inspection inspection,
      int pixelHash) {}

  /** With more positives than this to a negative, a stage learns to say yes. */
  private static final int MOST_TO_ONE = 3;

  /** These teach nothing about which stars are hot, and rendering adds them unasked. */
  private static final Set<String> NO_STARS = Set.of("galaxy", "blank");

  static Roster of(Examples examples) {
    List<Star> stars =
        IntStream.range(0, examples.size())
            .parallel()
            .mapToObj(index -> look(index, examples.get(index, 0)))
            .filter(star -> star.weight > 0 && teaches(star.label, star.inspection))
            .toList();
    long fingerprint = 0;
    for (Star star : stars) {
      fingerprint =
          Seeds.random(
                  fingerprint,
                  star.label.name(),
                  star.index,
                  star.pixelHash,
                  Double.doubleToLongBits(star.weight),
                  Arrays.hashCode(star.inspection.photometry().flux()))
              .nextLong();
    }
    return new Roster(examples, stars, fingerprint);
  }

  /** Whether a view is worth learning from. Blank sky is, as a negative. */
  static boolean teaches(StarClass label, Inspection inspection) {
    return inspection.status() == Status.OK
        || (inspection.status() == Status.NO_SOURCE && !label.hot());
  }

  boolean has(StarClass label) {
    return stars.stream().anyMatch(star -> star.label == label);
  }

  /** Whether it sets subdwarfs against enough of the stars that the task must tell from them. */
  boolean contrasts(Task task) {
    return has(StarClass.HOT_SUBDWARF)
        && switch (task) {
          case STAGE1 -> weight(StarClass::hot) <= MOST_TO_ONE * weight(StarClass.OTHER::equals);
          case STAGE2 ->
              weight(StarClass.HOT_SUBDWARF::equals)
                  <= MOST_TO_ONE * weight(StarClass.WHITE_DWARF::equals);
          case BOTH -> contrasts(Task.STAGE1) && contrasts(Task.STAGE2);
        };
  }

  /** What {@link #contrasts} asks for, in words. */
  static String contrast(Task task) {
    return switch (task) {
      case STAGE1 -> "a star that is not hot for every " + MOST_TO_ONE + " hot ones";
      case STAGE2 -> "a white dwarf for every " + MOST_TO_ONE + " subdwarfs";
      case BOTH -> contrast(Task.STAGE1) + ", and " + contrast(Task.STAGE2);
    };
  }

  Roster forTask(Task task) {
    return new Roster(
        examples, stars.stream().filter(star -> task.covers(star.label)).toList(), fingerprint);
  }

  /** The mean length of a {@link #round}. */
  double roundLength() {
    return stars.stream().mapToDouble(Star::weight).sum() / unit();
  }

  /**
   * The stars of one round. Each comes as often as its weight says, one of weight ¼ in every fourth
   * round, so the loss needs no weights and no time goes on stamps that would barely count.
   */
  List<Star> round(int number) {
    double unit = unit();
    List<Star> drawn = new ArrayList<>();
    for (Star star : stars) {
      double weight = star.weight / unit;
      double phase = Seeds.random(star.index, "phase").nextDouble();
      if ((long) (phase + (number + 1) * weight) > (long) (phase + number * weight)) {
        drawn.add(star);
      }
    }
    return drawn;
  }

  private double weight(Predicate<StarClass> wanted) {
    return stars.stream()
        .filter(star -> wanted.test(star.label) && !NO_STARS.contains(star.subtype))
        .mapToDouble(Star::weight)
        .sum();
  }

  /** The heaviest stars come in every round. */
  private double unit() {
    return stars.stream().mapToDouble(Star::weight).max().orElse(1);
  }

  private static Star look(int index, Example example) {
    return new Star(
        index,
        example.label(),
        example.subtype(),
        example.weight(),
        example.raDeg(),
        example.decDeg(),
        Inspection.of(example.stamp()),
        Arrays.hashCode(example.stamp().pixels()));
  }
}
