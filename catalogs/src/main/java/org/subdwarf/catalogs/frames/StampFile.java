package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import nom.tam.fits.Header;
import nom.tam.fits.HeaderCard;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;

/**
 * One stamp as a FITS file: a 48×48×5 array whose primary WCS is that of r. Each band's own WCS is
 * the alternative with its letter, U to Z.
 */
public final class StampFile {
  private static final String COVERAGE = "COVERAGE";
  private static final int CARD_BYTES = 80;
  private static final int FITS_BLOCK_BYTES = 2880;

  /** A whole number of FITS blocks, so the pixels end the file. */
  private static final int PIXEL_BYTES = Stamp.LENGTH * Float.BYTES;

  private final byte[] bytes;

  private StampFile(byte[] bytes) {
    this.bytes = bytes;
  }

  public static Stamp read(Path file) throws IOException {
    return load(file).stamp();
  }

  /** Keeps a stamp whose place on the sky is not known, such as one from a cube. */
  public static void write(Stamp stamp, Path file) throws IOException {
    new StampFile(FloatImages.file(header(false), stamp.pixels())).save(file);
  }

  static StampFile of(Field field, List<Cutout> planes) throws IOException {
    Header header = header(planes.stream().anyMatch(Cutout::simulated));
    Coverage worst = Collections.max(planes.stream().map(Cutout::coverage).toList());
    header.addValue(COVERAGE, worst.name(), "FULL, or EDGE if some pixels are off a frame");
    header.addValue("RUN", field.run(), "SDSS run");
    header.addValue("CAMCOL", field.camcol(), "SDSS camera column");
    header.addValue("FIELD", field.field(), "SDSS field");
    planes.get(Band.R.ordinal()).wcs().addTo(header, "");
    float[] pixels = new float[Stamp.LENGTH];
    for (Band band : Band.values()) {
      Cutout plane = planes.get(band.ordinal());
      plane.wcs().addTo(header, band.name());
      System.arraycopy(plane.pixels(), 0, pixels, band.ordinal() * Stamp.PLANE, Stamp.PLANE);
    }
    return new StampFile(FloatImages.file(header, pixels));
  }

  static StampFile load(Path file) throws IOException {
    StampFile loaded = new StampFile(Files.readAllBytes(file));
    int headerBytes = loaded.bytes.length - PIXEL_BYTES;
    if (headerBytes <= 0
        || headerBytes % FITS_BLOCK_BYTES != 0
        || loaded.card("END     ").isEmpty()) {
      throw new IOException(file + " is damaged: it does not hold a whole stamp");
    }
    return loaded;
  }

  void save(Path file) throws IOException {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      AtomicFiles.write(file, out -> out.write(bytes));
    } catch (IOException e) {
      throw new IOException("Cannot store a stamp in " + file.getParent() + ": " + e, e);
    }
  }

  int sizeBytes() {
    return bytes.length;
  }

  Stamp stamp() {
    float[] pixels = new float[Stamp.LENGTH];
    ByteBuffer.wrap(bytes).position(bytes.length - PIXEL_BYTES).asFloatBuffer().get(pixels);
    return new Stamp(pixels);
  }

  Coverage coverage() {
    return card(COVERAGE)
        .map(card -> Coverage.valueOf(HeaderCard.create(card).getValue()))
        .orElse(Coverage.FULL);
  }

  /** Each band's WCS, or none. */
  List<Wcs> wcs() throws IOException {
    Header header = FloatImages.parseHeader(bytes);
    List<Wcs> all = new ArrayList<>();
    if (header.containsKey("CTYPE1")) {
      for (Band band : Band.values()) {
        all.add(Wcs.of(header, band.name()));
      }
    }
    return all;
  }

  /** Finds one card, as parsing them all would take most of the time of a cached search. */
  private Optional<String> card(String keyword) {
    for (int at = 0; at < bytes.length - PIXEL_BYTES; at += CARD_BYTES) {
      String card = new String(bytes, at, CARD_BYTES, StandardCharsets.ISO_8859_1);
      if (card.startsWith(keyword)) {
        return Optional.of(card);
      }
    }
    return Optional.empty();
  }

  private static Header header(boolean simulated) {
    return FloatImages.stampHeader(simulated, Stamp.SIDE, Stamp.SIDE, Stamp.BANDS);
  }
}
