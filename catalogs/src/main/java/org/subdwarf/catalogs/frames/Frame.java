package org.subdwarf.catalogs.frames;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/**
 * One whole SDSS frame.
 *
 * @param pixels in nanomaggies, row by row
 */
public record Frame(int width, int height, float[] pixels, Wcs wcs) {
  /** Reads a frame, compressed with bzip2 or not. */
  public static Frame read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    if (BZip2CompressorInputStream.matches(bytes, bytes.length)) {
      bytes = new BZip2CompressorInputStream(new ByteArrayInputStream(bytes), true).readAllBytes();
    }
    FrameHeader header = FrameHeader.parse(bytes);
    float[] pixels = new float[header.width() * header.height()];
    ByteBuffer.wrap(bytes).position(header.pixelsStart()).asFloatBuffer().get(pixels);
    return new Frame(header.width(), header.height(), pixels, header.wcs());
  }

  public float at(int row, int column) {
    return pixels[row * width + column];
  }
}
