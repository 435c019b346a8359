package org.subdwarf.model.render;

import java.util.List;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;

/**
 * A square of real sky with its five bands aligned to a pixel or so. Half-precision floats hold
 * SDSS's ten significant bits in half the memory.
 */
public final class SkyTile {
  public static final int SIDE = 240;

  /** Stamps start at up to this row and column. */
  static final int LAST_START = SIDE - Stamp.SIDE;

  private final short[][] bands = new short[Stamp.BANDS][SIDE * SIDE];

  /** Takes each band's pixels, row by row. */
  public SkyTile(List<float[]> planes) {
    for (int b = 0; b < Stamp.BANDS; b++) {
      float[] plane = planes.get(b);
      for (int i = 0; i < plane.length; i++) {
        bands[b][i] = Float.floatToFloat16(plane[i]);
      }
    }
  }

  float at(Band band, int x, int y) {
    return Float.float16ToFloat(bands[band.ordinal()][y * SIDE + x]);
  }

  Stamp cut(int left, int top) {
    float[] pixels = new float[Stamp.LENGTH];
    int i = 0;
    for (short[] band : bands) {
      for (int y = top; y < top + Stamp.SIDE; y++) {
        for (int x = left; x < left + Stamp.SIDE; x++) {
          pixels[i++] = Float.float16ToFloat(band[y * SIDE + x]);
        }
      }
    }
    return new Stamp(pixels);
  }
}
