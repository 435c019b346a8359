package org.subdwarf.catalogs.frames;

import java.io.IOException;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * One band of a stamp.
 *
 * @param simulated whether its frame says that it is simulated
 */
@SuppressWarnings("ArrayRecordComponent")
record Cutout(float[] pixels, Wcs wcs, Coverage coverage, boolean simulated) {
  /** Cuts as astropy's Cutout2D does, with zeros off the frame. */
  static Cutout cut(FramePixels frame, SkyPosition centre) throws IOException {
    FrameHeader header = frame.header();
    float[] pixels = new float[Stamp.PLANE];
    Wcs.Pixel at = header.wcs().toPixel(centre);
    double left = Math.ceil(at.x() - Stamp.SIDE / 2.0);
    double bottom = Math.ceil(at.y() - Stamp.SIDE / 2.0);
    if (!(overlaps(left, header.width()) && overlaps(bottom, header.height()))) {
      return new Cutout(pixels, header.wcs(), Coverage.NONE, header.simulated());
    }
    int x0 = (int) left;
    int y0 = (int) bottom;
    int column = Math.max(0, x0);
    int columns = Math.min(header.width(), x0 + Stamp.SIDE) - column;
    int firstRow = Math.max(0, y0);
    int rows = Math.min(header.height(), y0 + Stamp.SIDE) - firstRow;
    frame.expect(firstRow, column);
    frame.expect(firstRow + rows - 1, column);
    for (int row = firstRow; row < firstRow + rows; row++) {
      frame.read(row, column, columns).get(pixels, (row - y0) * Stamp.SIDE + column - x0, columns);
    }
    Coverage coverage = rows * columns == Stamp.PLANE ? Coverage.FULL : Coverage.EDGE;
    return new Cutout(pixels, header.wcs().from(x0, y0), coverage, header.simulated());
  }

  private static boolean overlaps(double start, int frameSide) {
    return start > -Stamp.SIDE && start < frameSide;
  }
}
