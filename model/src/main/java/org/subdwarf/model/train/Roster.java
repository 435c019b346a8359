package org.subdwarf.model.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
      double weight,
      double raDeg,
      double decDeg,
      Inspection inspection,
      int pixelHash) {}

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

  /** Whether it sets subdwarfs against stars that the task must tell from them. */
  boolean contrasts(Task task) {
    boolean notHot = has(StarClass.OTHER);
    boolean otherHot = has(StarClass.WHITE_DWARF) || has(StarClass.O_STAR);
    return has(StarClass.HOT_SUBDWARF)
        && switch (task) {
          case STAGE1 -> notHot;
          case STAGE2 -> otherHot;
          case BOTH -> notHot && otherHot;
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

  /** The heaviest stars come in every round. */
  private double unit() {
    return stars.stream().mapToDouble(Star::weight).max().orElse(1);
  }

  private static Star look(int index, Example example) {
    return new Star(
        index,
        example.label(),
        example.weight(),
        example.raDeg(),
        example.decDeg(),
        Inspection.of(example.stamp()),
        Arrays.hashCode(example.stamp().pixels()));
  }
}
