package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** A frame's FITS file, decoded from its start to its end. */
record WholeFrame(FrameHeader header, ByteBuffer fits) implements FramePixels {
  static WholeFrame of(byte[] file) throws IOException {
    byte[] fits = Bzip2.matches(file) ? Bzip2.decode(file) : file;
    FrameHeader header = FrameHeader.parse(fits);
    if (fits.length < header.pixelsEnd()) {
      throw new IOException(
          "it is cut short at " + fits.length + " bytes, of at least " + header.pixelsEnd());
    }
    return new WholeFrame(header, ByteBuffer.wrap(fits));
  }

  @Override
  public FloatBuffer read(int row, int column, int count) {
    return fits.slice(header.offset(row, column), count * Float.BYTES).asFloatBuffer();
  }
}
