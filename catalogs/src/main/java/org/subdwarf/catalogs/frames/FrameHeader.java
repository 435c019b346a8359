package org.subdwarf.catalogs.frames;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import nom.tam.fits.FitsException;
import nom.tam.fits.FitsUtil;
import nom.tam.fits.Header;
import nom.tam.util.FitsInputStream;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * Where a frame's pixels lie in its FITS file and on the sky.
 *
 * @param pixelsStart the offset of the first pixel, in bytes
 */
record FrameHeader(int width, int height, int pixelsStart, Wcs wcs) {
  /** Five times an SDSS frame, and small enough that a wrong header cannot exhaust the heap. */
  static final int MAX_BYTES = 64 << 20;

  /** Parses the start of a FITS file. */
  static FrameHeader parse(byte[] start) throws IOException {
    try (FitsInputStream in = new FitsInputStream(new ByteArrayInputStream(start))) {
      Header header = new Header(in);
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
      if ((long) width * height * Float.BYTES > MAX_BYTES) {
        throw new IOException(width + "×" + height + " pixels are too many for an SDSS frame");
      }
      return new FrameHeader(width, height, (int) header.getMinimumSize(), Wcs.of(header, ""));
    } catch (FitsException | IllegalArgumentException | java.io.EOFException e) {
      throw new IOException("it does not start with a FITS header", e);
    }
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
