package org.subdwarf.vo.sky;

/** A circle on the sky. */
public record Cone(SkyPosition centre, double radiusDeg) {
  public Cone {
    if (!(radiusDeg > 0 && radiusDeg <= 180)) {
      throw new IllegalArgumentException(
          "A cone's radius must be above 0 and at most 180 degrees, not " + radiusDeg);
    }
  }

  public boolean contains(SkyPosition position) {
    return centre.separationDeg(position) <= radiusDeg;
  }
}
