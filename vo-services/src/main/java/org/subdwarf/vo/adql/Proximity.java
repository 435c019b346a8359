package org.subdwarf.vo.adql;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Two positions within a radius of each other; if one is constant, it is the second. That bounds
 * their coordinates, which the database can use to skip rows and to join by hashing.
 */
record Proximity(Value ra1, Value dec1, Value ra2, Value dec2, Value radius) {
  private static final double ROUNDING_DEG = 1e-7;

  /**
   * The SQL of a WHERE or ON condition, with the quick tests that it implies.
   *
   * @param repeatable the sources whose rows are dropped when the condition fails
   */
  static String filter(Value condition, List<Source> repeatable) {
    var tests = new StringJoiner(" AND ");
    for (Proximity near : condition.proximities()) {
      tests.add(near.zones(repeatable).orElseGet(near::range));
      near.width().ifPresent(tests::add);
    }
    return tests.add(condition.as(Type.BOOLEAN)).toString();
  }

  private String range() {
    String reach =
        radius.origin() instanceof Value.Constant(double radiusDeg)
            ? Value.of(radiusDeg + ROUNDING_DEG).sql()
            : "(" + radius.as(Type.DOUBLE) + " + " + ROUNDING_DEG + ")";
    return "%1$s >= %2$s - %3$s AND %1$s <= %2$s + %3$s"
        .formatted(dec1.as(Type.DOUBLE), dec2.as(Type.DOUBLE), reach);
  }

  /** A fixed cone clear of the poles spans only so much right ascension, in whichever turn. */
  private Optional<String> width() {
    if (ra2.origin() instanceof Value.Constant(double raDeg)
        && dec2.origin() instanceof Value.Constant(double decDeg)
        && radius.origin() instanceof Value.Constant(double radiusDeg)
        && Math.abs(decDeg) + Math.abs(radiusDeg) < 89) {
      double half =
          Math.asin(Math.sin(Math.toRadians(radiusDeg)) / Math.cos(Math.toRadians(decDeg)));
      return Optional.of(
          "cos(radians(%s - %s)) >= %s"
              .formatted(
                  ra1.as(Type.DOUBLE),
                  Value.of(raDeg).sql(),
                  Value.of(Math.cos(half) - 1e-12).sql()));
    }
    return Optional.empty();
  }

  /**
   * With zones higher than the radius, a match lies in a star's own zone or a neighbour. So each
   * row of the smaller table is offered to three zones, of which a pair can share only one.
   */
  private Optional<String> zones(List<Source> repeatable) {
    if (!(radius.origin() instanceof Value.Constant(double radiusDeg))
        || dec2.origin() instanceof Value.Constant
        || Objects.equals(dec1.origin(), dec2.origin())) {
      return Optional.empty();
    }
    String height = Value.of(Math.clamp(radiusDeg, 0, 180) * 1.001 + ROUNDING_DEG).sql();
    return Stream.of(dec1, dec2)
        .filter(dec -> source(dec).filter(repeatable::contains).isPresent())
        .min(Comparator.comparingLong(dec -> source(dec).orElseThrow().rowCount()))
        .map(dec ->
            "floor(%1$s / %3$s) = floor(%2$s / %3$s) + %4$s"
                .formatted(
                    (dec.equals(dec1) ? dec2 : dec1).as(Type.DOUBLE),
                    dec.as(Type.DOUBLE),
                    height,
                    source(dec).orElseThrow().addZoneOffsets()));
  }

  private static Optional<Source> source(Value value) {
    return value.origin() instanceof Value.Stored(Source source)
        ? Optional.of(source)
        : Optional.empty();
  }
}
