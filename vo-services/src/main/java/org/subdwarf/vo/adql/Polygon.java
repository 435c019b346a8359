package org.subdwarf.vo.adql;

import java.util.List;
import java.util.stream.IntStream;
import org.subdwarf.vo.sky.SkyPosition;

/** The smaller of the two parts into which a ring of great-circle arcs divides the sky. */
record Polygon(List<Vector> vertices) {
  record Vector(double x, double y, double z) {
    static Vector towards(double raDeg, double decDeg) {
      double ra = Math.toRadians(raDeg);
      double dec = Math.toRadians(decDeg);
      return new Vector(Math.cos(dec) * Math.cos(ra), Math.cos(dec) * Math.sin(ra), Math.sin(dec));
    }

    Vector minus(Vector v) {
      return new Vector(x - v.x, y - v.y, z - v.z);
    }

    Vector cross(Vector v) {
      return new Vector(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x);
    }

    double dot(Vector v) {
      return x * v.x + y * v.y + z * v.z;
    }
  }

  /** From right ascensions and declinations in turn, separated by spaces. */
  static Polygon parse(String coordinates) {
    String[] numbers = coordinates.split(" ");
    return new Polygon(
        IntStream.range(0, numbers.length / 2)
            .mapToObj(i ->
                Vector.towards(
                    Double.parseDouble(numbers[2 * i]), Double.parseDouble(numbers[2 * i + 1])))
            .toList());
  }

  /**
   * The signed triangles from the position's antipode to each edge add up to the part of the sky
   * that the position is not in. Each half area is by Van Oosterom and Strackee's (1983) formula.
   */
  boolean contains(SkyPosition position) {
    Vector p = Vector.towards(position.raDeg(), position.decDeg());
    double halfArea = 0;
    for (int i = 0; i < vertices.size(); i++) {
      Vector a = vertices.get(i).minus(p);
      Vector b = vertices.get((i + 1) % vertices.size()).minus(p);
      halfArea += Math.atan2(p.dot(a.cross(b)), a.dot(b));
    }
    return Math.abs(halfArea) > Math.PI;
  }
}
