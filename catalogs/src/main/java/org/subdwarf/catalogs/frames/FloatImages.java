package org.subdwarf.catalogs.frames;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import nom.tam.fits.Header;
import nom.tam.util.FitsOutputStream;

/** The parts of a FITS file whose primary array holds floats in nanomaggies. */
public final class FloatImages {
  /** The keyword by which frames, stamps and cubes say that their stars are not real. */
  static final String SIMULATED = "SIMULATE";

  private FloatImages() {}

  /** A primary header, given the axes' lengths from NAXIS1 on. */
  public static Header header(boolean simulated, int... axes) {
    Header header = new Header();
    header.addValue("SIMPLE", true, null);
    header.addValue("BITPIX", -32, null);
    header.addValue("NAXIS", axes.length, null);
    for (int i = 0; i < axes.length; i++) {
      header.addValue("NAXIS" + (i + 1), axes[i], null);
    }
    header.addValue("EXTEND", true, null);
    header.addValue("BUNIT", "nanomaggy", "3.631e-6 Jy");
    if (simulated) {
      header.addValue(SIMULATED, true, "these stars are simulated");
    }
    return header;
  }

  static Header stampHeader(boolean simulated, int... axes) {
    Header header = header(simulated, axes);
    header.addValue("BANDS", "ugriz", "the planes along axis 3");
    return header;
  }

  /** A whole FITS file. */
  public static byte[] file(Header header, float[] pixels) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write(bytes(header));
    file.write(bytes(pixels));
    file.write(new byte[nom.tam.fits.FitsUtil.padding(file.size())]);
    return file.toByteArray();
  }

  static byte[] bytes(Header header) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (FitsOutputStream out = new FitsOutputStream(bytes)) {
      header.write(out);
    }
    return bytes.toByteArray();
  }

  static byte[] bytes(float[] pixels) {
    ByteBuffer bytes = ByteBuffer.allocate(pixels.length * Float.BYTES);
    bytes.asFloatBuffer().put(pixels);
    return bytes.array();
  }

  /** Parses the header that these bytes start with. */
  static Header parseHeader(byte[] start) throws IOException {
    try (var in = new nom.tam.util.FitsInputStream(new java.io.ByteArrayInputStream(start))) {
      return new Header(in);
    } catch (nom.tam.fits.FitsException | IllegalArgumentException | IOException e) {
      throw new IOException("it does not start with a FITS header", e);
    }
  }
}
