package org.subdwarf.catalogs.frames;

import java.io.IOException;
import nom.tam.fits.FitsUtil;
import nom.tam.fits.Header;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * Where a frame's pixels lie in its FITS file and on the sky.
 *
 * @param pixelsStart the offset of the first pixel, in bytes
 */
record FrameHeader(int width, int height, int pixelsStart, Wcs wcs, boolean simulated) {
  /** Over twice an SDSS frame, and small enough that a wrong file cannot exhaust the heap. */
  static final int MAX_BYTES = 32 << 20;

  /** Parses the start of a FITS file. */
  static FrameHeader parse(byte[] start) throws IOException {
    Header header = FloatImages.parseHeader(start);
    int width = header.getIntValue("NAXIS1");
    int height = header.getIntValue("NAXIS2");
    if (header.getIntValue("BITPIX") != -32
        || header.getIntValue("NAXIS") != 2
        || header.getDoubleValue("BSCALE", 1) != 1
        || header.getDoubleValue("BZERO") != 0
        || width <= 0
        || height <= 0) {
      throw new IOException("its first HDU is not an image of unscaled 32-bit floats");
    }
    if ((long) width * height > MAX_BYTES / Float.BYTES) {
      throw tooLarge();
    }
    return new FrameHeader(
        width,
        height,
        (int) header.getMinimumSize(),
        Wcs.of(header, ""),
        header.getBooleanValue(FloatImages.SIMULATED));
  }

  static IOException tooLarge() {
    return new IOException("it holds over " + (MAX_BYTES >> 20) + " MB, and an SDSS frame has 12");
  }

  int offset(int row, int column) {
    return pixelsStart + (row * width + column) * Float.BYTES;
  }

  int pixelsEnd() {
    return offset(height, 0);
  }

  int firstExtensionStart() {
    return pixelsEnd() + FitsUtil.padding(pixelsEnd());
  }

  /** How far a position is inside the nearest edge; negative or NaN if it is off the frame. */
  double marginPixels(SkyPosition position) {
    Wcs.Pixel pixel = wcs.toPixel(position);
    return 0.5
        + Math.min(
            Math.min(pixel.x(), width - 1 - pixel.x()),
            Math.min(pixel.y(), height - 1 - pixel.y()));
  }
}
