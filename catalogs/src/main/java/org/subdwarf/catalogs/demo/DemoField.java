package org.subdwarf.catalogs.demo;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import nom.tam.fits.Header;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.subdwarf.catalogs.frames.FloatImages;
import org.subdwarf.catalogs.frames.Wcs;
import org.subdwarf.catalogs.local.ArchiveFolder;
import org.subdwarf.catalogs.match.Track;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.model.render.Canvas;
import org.subdwarf.model.render.Psf;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Camera;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.vo.sky.SkyPosition;

/** One small simulated field: a few stars on a loose grid, and their five frames. */
final class DemoField {
  static final int STARS = 8;

  private static final int GRID = 3;
  private static final int SPACING = 27;
  private static final double JITTER = 2;
  private static final double MAX_BAND_OFFSET = 3;
  private static final int MARGIN = Stamp.SIDE / 2 + (int) (JITTER + MAX_BAND_OFFSET);
  private static final int SIDE = 2 * MARGIN + (GRID - 1) * SPACING + 1;
  private static final double EDGE_DISTANCE = 13;
  private static final double FULL_WELL_ELECTRONS = 250_000;

  /** Above every real run's number. */
  private static final int FIRST_RUN = 9000;

  private static final int FIELDS_IN_A_RUN = 4000;

  /** Keeps seven binary digits of a pixel, which packs well and adds no noise to speak of. */
  private static final int DROPPED_BITS = 16;

  /** Something to draw: a star or, if it has a width of its own, a galaxy. */
  private record Source(SkyPosition position, Spectrum light, double fwhmPixels) {}

  private final SplittableRandom random;
  private final Field field;
  private final Wcs wcs;
  private final List<Source> sources = new ArrayList<>();
  private final List<DemoStar> stars = new ArrayList<>();

  DemoField(int number, List<Plan> plans, SplittableRandom random) {
    this.random = random;
    Footprint.Pointing pointing = Footprint.inside(random);
    field =
        new Field(
            FIRST_RUN + pointing.stripe() + 100 * (number / FIELDS_IN_A_RUN),
            random.nextInt(1, 7),
            11 + number % FIELDS_IN_A_RUN);
    double east = Math.cos(pointing.scanAngleRad()) * Camera.ARCSEC_PER_PIXEL / 3600;
    double north = Math.sin(pointing.scanAngleRad()) * Camera.ARCSEC_PER_PIXEL / 3600;
    wcs =
        new Wcs(
            pointing.centre(), new Wcs.Pixel(SIDE / 2.0, SIDE / 2.0), -north, east, east, north);
    double ebv = Footprint.reddening(pointing.centre(), random);
    double epoch = random.nextDouble(2000, 2009);
    // The first slot is in a corner, from where a star can move to the edge.
    List<Plan> ordered = new ArrayList<>(plans);
    ordered.sort(Comparator.comparing(plan -> plan.trouble() != Trouble.EDGE));
    int galaxySlot = random.nextInt(1, GRID * GRID);
    for (int i = 0; i < ordered.size(); i++) {
      addStar(ordered.get(i), slot(i < galaxySlot ? i : i + 1), ebv, epoch);
    }
    Spectrum galaxy =
        Spectrum.of(random.nextDouble(3500, 6000), 0.6).atG(random.nextDouble(18, 20));
    sources.add(new Source(wcs.toSky(slot(galaxySlot)), galaxy, random.nextDouble(3, 6)));
  }

  List<DemoStar> stars() {
    return stars;
  }

  void writeFrames(ArchiveFolder archive) throws IOException {
    List<Psf> seeing = Psf.exposure(random);
    for (Band band : Band.values()) {
      Wcs own = band == Band.R ? wcs : offset();
      Header header = FloatImages.header(true, SIDE, SIDE);
      header.addValue("RUN", field.run(), null);
      header.addValue("CAMCOL", field.camcol(), null);
      header.addValue("FILTER", band.letter(), null);
      own.addTo(header, "");
      Path file = archive.frame(field, band);
      Files.createDirectories(file.getParent());
      java.io.ByteArrayOutputStream packed = new java.io.ByteArrayOutputStream();
      try (OutputStream out = new BZip2CompressorOutputStream(packed, 1)) {
        out.write(FloatImages.file(header, expose(band, own, seeing.get(band.ordinal()))));
      }
      Files.write(file, packed.toByteArray());
    }
  }

  private Wcs.Pixel slot(int index) {
    int row = index / GRID;
    return new Wcs.Pixel(
        MARGIN + index % GRID * SPACING + random.nextDouble(-JITTER, JITTER),
        MARGIN + row * SPACING + random.nextDouble(-JITTER, JITTER));
  }

  private void addStar(Plan plan, Wcs.Pixel slot, double ebv, double epoch) {
    Wcs.Pixel at = plan.trouble() == Trouble.EDGE ? new Wcs.Pixel(EDGE_DISTANCE, slot.y()) : slot;
    SkyPosition position = wcs.toSky(at);
    Plan.Seen seen = plan.observe(ebv, random);
    sources.add(new Source(position, seen.light(), 0));
    if (plan.trouble() == Trouble.BLENDED) {
      Spectrum neighbour = Spectrum.of(5000, 0.5).atG(seen.light().g() + 0.7);
      sources.add(new Source(wcs.toSky(new Wcs.Pixel(at.x() + 4, at.y() - 3)), neighbour, 0));
    }
    SdssObject sdss =
        new SdssObject(objId(stars.size() + 1), position, plan.trouble() != Trouble.NOT_CLEAN);
    stars.add(
        plan.listed(
            seen, Track.moved(position, seen.gaia(), Track.GAIA_EPOCH - epoch), sdss, random));
  }

  /** Packs sky version 2, rerun 301, the field and the object's number, as SDSS does. */
  private long objId(int object) {
    return 2L << 59
        | 301L << 48
        | (long) field.run() << 32
        | (long) field.camcol() << 29
        | (long) field.field() << 16
        | object;
  }

  private Wcs offset() {
    return wcs.from(
        random.nextDouble(-MAX_BAND_OFFSET, MAX_BAND_OFFSET),
        random.nextDouble(-MAX_BAND_OFFSET, MAX_BAND_OFFSET));
  }

  private float[] expose(Band band, Wcs own, Psf star) {
    float[] pixels = new float[SIDE * SIDE];
    double noise = Camera.skyNoise(band) * random.nextDouble(0.85, 1.2);
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (float) (noise * random.nextGaussian());
    }
    for (Source source : sources) {
      Psf psf =
          source.fwhmPixels == 0
              ? star
              : new Psf(Math.hypot(star.fwhmPixels(), source.fwhmPixels), 2.5, 0.55, field.field());
      Wcs.Pixel at = own.toPixel(source.position);
      psf.draw(
          Canvas.of(pixels, SIDE), at.x(), at.y(), source.light.nanomaggies(band), band, random);
    }
    float fullWell = (float) (FULL_WELL_ELECTRONS * Camera.electron(band));
    for (int i = 0; i < pixels.length; i++) {
      int bits = Float.floatToIntBits(Math.min(pixels[i], fullWell)) + (1 << (DROPPED_BITS - 1));
      pixels[i] = Float.intBitsToFloat(bits >> DROPPED_BITS << DROPPED_BITS);
    }
    return pixels;
  }
}
