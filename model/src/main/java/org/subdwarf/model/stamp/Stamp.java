package org.subdwarf.model.stamp;

/** 48×48 pixels in each of ugriz, in nanomaggies, ordered by band, row and column. */
public record Stamp(float[] pixels) {
  public static final int SIDE = 48;
  public static final int BANDS = 5;
  public static final int PLANE = SIDE * SIDE;
  public static final int LENGTH = BANDS * PLANE;

  /** The zero-based row and column of the star, give or take half a pixel. */
  public static final double CENTRE = (SIDE - 1) / 2.0;

  public Stamp {
    if (pixels.length != LENGTH) {
      throw new IllegalArgumentException("A stamp has " + LENGTH + " pixels, not " + pixels.length);
    }
  }

  public float at(Band band, int row, int column) {
    return pixels[band.ordinal() * PLANE + row * SIDE + column];
  }
}
