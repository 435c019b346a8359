package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.nio.file.Path;
import org.subdwarf.vo.http.ByteRange;

/**
 * One whole SDSS frame.
 *
 * @param pixels in nanomaggies, row by row
 */
@SuppressWarnings("ArrayRecordComponent")
public record Frame(int width, int height, float[] pixels, Wcs wcs) {
  /** Reads a frame, compressed with bzip2 or not. */
  public static Frame read(Path file) throws IOException {
    try {
      WholeFrame whole = WholeFrame.of(RangeSource.of(file).read(ByteRange.ALL).bytes());
      FrameHeader header = whole.header();
      float[] pixels = new float[header.width() * header.height()];
      whole.read(0, 0, pixels.length).get(pixels);
      return new Frame(header.width(), header.height(), pixels, header.wcs());
    } catch (IOException e) {
      throw new IOException("Cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  public float at(int row, int column) {
    return pixels[row * width + column];
  }
}
