package org.subdwarf.catalogs.frames;

import java.io.IOException;
import nom.tam.fits.Header;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * A gnomonic (TAN) projection with a CD matrix in degrees a pixel (Calabretta and Greisen 2002).
 *
 * @param referencePixel where the tangent point falls
 */
public record Wcs(
    SkyPosition tangent, Pixel referencePixel, double cd11, double cd12, double cd21, double cd22) {
  /** A place on an image; the first pixel's centre is (0, 0). */
  public record Pixel(double x, double y) {}

  /**
   * Reads a header's WCS.
   *
   * @param key the letter of an alternative WCS, or empty for the primary one
   */
  static Wcs of(Header header, String key) throws IOException {
    if (!"RA---TAN".equals(header.getStringValue("CTYPE1" + key))
        || !"DEC--TAN".equals(header.getStringValue("CTYPE2" + key))) {
      throw new IOException("its header has no TAN projection in CTYPE1 and CTYPE2");
    }
    double decDeg = number(header, "CRVAL2" + key);
    if (Math.abs(decDeg) > 90) {
      throw new IOException("its CRVAL2 of " + decDeg + " is no declination");
    }
    Wcs wcs =
        new Wcs(
            new SkyPosition(number(header, "CRVAL1" + key), decDeg),
            new Pixel(number(header, "CRPIX1" + key) - 1, number(header, "CRPIX2" + key) - 1),
            header.getDoubleValue("CD1_1" + key),
            header.getDoubleValue("CD1_2" + key),
            header.getDoubleValue("CD2_1" + key),
            header.getDoubleValue("CD2_2" + key));
    if (!(wcs.scaleDeg() > 0)) {
      throw new IOException("its header has no usable CD matrix");
    }
    return wcs;
  }

  /** Adds this WCS to a header, under an alternative's letter or, if that is empty, as primary. */
  public void addTo(Header header, String key) {
    header.addValue("CTYPE1" + key, "RA---TAN", null);
    header.addValue("CTYPE2" + key, "DEC--TAN", null);
    header.addValue("CRVAL1" + key, tangent.raDeg(), null);
    header.addValue("CRVAL2" + key, tangent.decDeg(), null);
    header.addValue("CRPIX1" + key, referencePixel.x + 1, null);
    header.addValue("CRPIX2" + key, referencePixel.y + 1, null);
    header.addValue("CD1_1" + key, cd11, null);
    header.addValue("CD1_2" + key, cd12, null);
    header.addValue("CD2_1" + key, cd21, null);
    header.addValue("CD2_2" + key, cd22, null);
  }

  /** Both coordinates are NaN for the far hemisphere, which the projection does not reach. */
  public Pixel toPixel(SkyPosition position) {
    double[] v = tangent.towards(position);
    return v[2] <= 0
        ? new Pixel(Double.NaN, Double.NaN)
        : atOffset(Math.toDegrees(v[0] / v[2]), Math.toDegrees(v[1] / v[2]));
  }

  public SkyPosition toSky(Pixel pixel) {
    double dx = pixel.x - referencePixel.x;
    double dy = pixel.y - referencePixel.y;
    return tangent.offset(
        Math.toRadians(cd11 * dx + cd12 * dy), Math.toRadians(cd21 * dx + cd22 * dy));
  }

  /** The side of a pixel. */
  double scaleDeg() {
    return Math.sqrt(Math.abs(determinant()));
  }

  /** The WCS of the part of the image that starts at this column and row. */
  public Wcs from(double column, double row) {
    Pixel moved = new Pixel(referencePixel.x - column, referencePixel.y - row);
    return new Wcs(tangent, moved, cd11, cd12, cd21, cd22);
  }

  private Pixel atOffset(double eastDeg, double northDeg) {
    return new Pixel(
        referencePixel.x + (cd22 * eastDeg - cd12 * northDeg) / determinant(),
        referencePixel.y + (cd11 * northDeg - cd21 * eastDeg) / determinant());
  }

  private double determinant() {
    return cd11 * cd22 - cd12 * cd21;
  }

  private static double number(Header header, String keyword) throws IOException {
    double value = header.getDoubleValue(keyword, Double.NaN);
    if (!Double.isFinite(value)) {
      throw new IOException("its header has no number in " + keyword);
    }
    return value;
  }
}
