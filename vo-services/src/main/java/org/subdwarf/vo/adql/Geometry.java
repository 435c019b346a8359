package org.subdwarf.vo.adql;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import uk.ac.starlink.table.ColumnInfo;

/** Translates the geometrical functions. All positions are ICRS, in degrees. */
final class Geometry {
  private static final int MAX_VERTICES = 1000;

  /** Systems that agree with ICRS, which they do at the equinox 2000 alone. */
  private static final Pattern ICRS =
      Pattern.compile("(?i)'\\s*((ICRS|J2000|FK5|UNKNOWN)(?![^']*\\b[BJ]?(?!2000)\\d{4})[^']*)?'");

  /** The haversine of a distance over that of its supplement: accurate from 0 to 180 degrees. */
  private static final String DISTANCE =
      """
      degrees(2 * atan2(\
      sqrt(abs(pow(sin(radians(%4$s - %2$s) / 2), 2)\
       + cos(radians(%2$s)) * cos(radians(%4$s)) * pow(sin(radians(%3$s - %1$s) / 2), 2))), \
      sqrt(abs(pow(sin(radians(%4$s + %2$s) / 2), 2)\
       + cos(radians(%2$s)) * cos(radians(%4$s)) * pow(cos(radians(%3$s - %1$s) / 2), 2)))))\
      """;

  private Geometry() {}

  static Value point(Call call) {
    return shape(Type.POINT, coordinates(call, 2, "a right ascension and a declination"));
  }

  static Value circle(Call call) {
    List<Value> coordinates = coordinates(call, 3, "a centre and a radius");
    if (coordinates.get(2).origin() instanceof Value.Constant(double radius) && radius < 0) {
      throw call.wrong("needs a radius of 0 or more, not " + radius);
    }
    return shape(Type.CIRCLE, coordinates);
  }

  static Value polygon(Call call) {
    List<Value> coordinates = coordinates(call, call.arguments());
    if (coordinates.size() < 6
        || coordinates.size() > 2 * MAX_VERTICES
        || coordinates.size() % 2 != 0) {
      throw call.wrong("takes 3 to " + MAX_VERTICES + " vertices, each a point or two numbers");
    }
    return shape(Type.POLYGON, coordinates);
  }

  static Value coordinate(int index, Call call) {
    Value point = call.only();
    point.require(point.type() == Type.POINT, "a point", call.at());
    return inDegrees(parts(point).get(index).as(Type.DOUBLE));
  }

  static Value distance(Call call) {
    List<Value> both = coordinates(call, 4, "two points, or four numbers");
    return distance(both.subList(0, 2), both.subList(2, 4));
  }

  static Value contains(Call call) {
    return relate(call, call.taking(2, 2).get(0), call.get(1), "-");
  }

  static Value intersects(Call call) {
    boolean swap = call.taking(2, 2).get(1).type() == Type.POINT;
    return relate(call, call.get(swap ? 1 : 0), call.get(swap ? 0 : 1), "+");
  }

  static Value healpixIndex(Call call) {
    Value order = call.taking(2, 3).get(0).integer(call.at());
    if (order.origin() instanceof Value.Constant(double k) && (k < 0 || k > Healpix.MAX_ORDER)) {
      throw call.wrong("takes an order from 0 to " + Healpix.MAX_ORDER + " first, not " + (long) k);
    }
    var rest =
        new Call(call.name(), call.arguments().subList(1, call.arguments().size()), call.at());
    List<Value> position = coordinates(rest, 2, "an order and a position");
    return new Value(
        "healpix_index(" + order.as(Type.INT) + ", " + reals(position) + ")", Type.LONG);
  }

  /** The sign says whether the radius of a first circle widens or narrows the second. */
  private static Value relate(Call call, Value inner, Value outer, String sign) {
    if (inner.type() == Type.POINT && outer.type() == Type.POLYGON) {
      return new Value(
          "in_polygon(%s, array_to_string(%s, ' '))".formatted(reals(parts(inner)), outer.sql()),
          Type.INT);
    }
    if (outer.type() != Type.CIRCLE
        || (inner.type() != Type.POINT && inner.type() != Type.CIRCLE)) {
      throw call.wrong(
          "works on a point and a circle, a point and a polygon, or two circles, in that order; not on %s and %s"
              .formatted(inner.type().inWords(), outer.type().inWords()));
    }
    List<Value> a = parts(inner);
    List<Value> b = parts(outer);
    Value radius =
        a.size() == 2 ? b.get(2) : Operators.arithmetic(b.get(2), sign, a.get(2), call.at());
    Value within = Operators.compare(distance(a, b), "<=", radius, call.at());
    return new Value(within.as(Type.INT), Type.INT, null, within.origin());
  }

  private static Value distance(List<Value> a, List<Value> b) {
    Object[] reals =
        Stream.of(a.get(0), a.get(1), b.get(0), b.get(1)).map(v -> v.as(Type.DOUBLE)).toArray();
    return inDegrees(DISTANCE.formatted(reals))
        .with(new Value.Distance(a.get(0), a.get(1), b.get(0), b.get(1)));
  }

  private static Value inDegrees(String sql) {
    var info = new ColumnInfo("angle");
    info.setUnitString("deg");
    return new Value(sql, Type.DOUBLE, info, null);
  }

  /** A shape with a NULL coordinate is NULL. */
  private static Value shape(Type type, List<Value> coordinates) {
    String known =
        coordinates.stream()
            .map(c -> c.sql() + " IS NOT NULL")
            .collect(Collectors.joining(" AND "));
    String sql = "(CASE WHEN " + known + " THEN [" + reals(coordinates) + "] END)";
    return new Value(sql, type, inDegrees(sql).info(), new Value.Shape(coordinates));
  }

  private static String reals(List<Value> values) {
    return values.stream().map(v -> v.as(Type.DOUBLE)).collect(Collectors.joining(", "));
  }

  /** The coordinates of a point or circle. */
  private static List<Value> parts(Value shape) {
    if (shape.origin() instanceof Value.Shape(List<Value> coordinates)) {
      return coordinates;
    }
    return IntStream.rangeClosed(1, shape.type() == Type.POINT ? 2 : 3)
        .mapToObj(i -> new Value("list_extract(" + shape.sql() + ", " + i + ")", Type.DOUBLE))
        .toList();
  }

  private static List<Value> coordinates(Call call, int count, String expected) {
    List<Value> coordinates = coordinates(call, call.arguments());
    if (coordinates.size() != count) {
      throw call.wrong("takes " + expected);
    }
    return coordinates;
  }

  /** The arguments' numbers, with points unpacked, and without ADQL 2.0's coordinate system. */
  private static List<Value> coordinates(Call call, List<Value> arguments) {
    List<Value> all = new ArrayList<>();
    arguments.forEach(a -> all.addAll(a.type() == Type.POINT ? parts(a) : List.of(a)));
    if (!all.isEmpty() && all.getFirst().type().isText()) {
      Value first = all.getFirst();
      boolean oddOneOut = (all.size() % 2 == 1) != call.name().equals("CIRCLE");
      if (first.type() != Type.NULL && !ICRS.matcher(first.sql()).matches()) {
        throw call.wrong("takes ICRS positions only: give 'ICRS' as the system, or leave it out");
      }
      if (first.type() != Type.NULL || oddOneOut) {
        all.removeFirst();
      }
    }
    for (int i = 0; i < all.size(); i++) {
      Value value = all.get(i).number(call.at());
      if (i % 2 == 1
          && value.origin() instanceof Value.Constant(double dec)
          && Math.abs(dec) > 90) {
        throw call.wrong("needs a declination from -90 to 90, not " + dec);
      }
    }
    return all;
  }
}
