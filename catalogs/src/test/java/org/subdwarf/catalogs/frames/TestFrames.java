package org.subdwarf.catalogs.frames;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nom.tam.fits.Header;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.vo.sky.SkyPosition;

/** Frames of noise, rounded as SDSS rounds them. */
final class TestFrames {
  static final Wcs WCS =
      new Wcs(new SkyPosition(359.999, 20), new Wcs.Pixel(50, 60), 1e-5, 1.1e-4, 1.1e-4, -1e-5);

  private TestFrames() {}

  static float[] noise(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] pixels = new float[count];
    for (int i = 0; i < count; i++) {
      pixels[i] =
          Float.intBitsToFloat(
              Float.floatToIntBits((float) (0.03 * random.nextGaussian())) >> 14 << 14);
    }
    return pixels;
  }

  /** A frame's FITS file, with an extension after its pixels. */
  static byte[] fits(float[] pixels, int width, Wcs wcs) throws IOException {
    Header header = FloatImages.header(false, width, pixels.length / width);
    wcs.addTo(header, "");
    String extension =
        Stream.of(
                "XTENSION= 'IMAGE   '",
                "BITPIX  = 8",
                "NAXIS   = 0",
                "PCOUNT  = 0",
                "GCOUNT  = 1",
                "END")
            .map("%-80s"::formatted)
            .collect(Collectors.joining());
    return join(
        FloatImages.file(header, pixels),
        "%-2880s".formatted(extension).getBytes(StandardCharsets.US_ASCII));
  }

  static byte[] pack(byte[] bytes, int level) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new BZip2CompressorOutputStream(packed, level)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  static byte[] join(byte[] first, byte[] second) {
    byte[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }

  /** Writes five small frames flat into a folder. */
  static void writeField(Path folder, Field field, Wcs wcs) throws IOException {
    for (Band band : Band.values()) {
      float[] pixels = noise(100 * 120, field.field() * 10L + band.ordinal());
      Files.write(folder.resolve(field.frameName(band)), pack(fits(pixels, 100, wcs), 1));
    }
  }

  static SkyPosition at(double x, double y) {
    return WCS.toSky(new Wcs.Pixel(x, y));
  }

  static float[] pixels(Cut cut) {
    if (cut instanceof Cut.Done done) {
      return done.stamp().pixels();
    }
    throw new AssertionError(cut);
  }
}
