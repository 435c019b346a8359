package org.subdwarf.catalogs.frames;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;

/**
 * Draws a stamp as PNGs. As stored, the first row is at the bottom, as in a FITS viewer.
 *
 * <pre>{@code StampImage.read(file).northUp().colourPng(Stretch.ASINH, 4)}</pre>
 */
public final class StampImage {
  private static final double MIDDLE = (Stamp.SIDE - 1) / 2.0;
  private static final int CORE_RADIUS = 5;
  private static final int MAX_ZOOM = 32;

  /** Red, green and blue, with the weights that make a star like the Sun nearly white. */
  private static final List<Band> CHANNELS = List.of(Band.I, Band.R, Band.G);

  private static final double[] CHANNEL_WEIGHTS = {0.9, 1, 1.4};

  private final Stamp stamp;
  private final List<Wcs> wcs;
  private final boolean northUp;

  private StampImage(Stamp stamp, List<Wcs> wcs, boolean northUp) {
    this.stamp = stamp;
    this.wcs = wcs;
    this.northUp = northUp;
  }

  /** A stamp whose orientation is unknown. */
  public static StampImage of(Stamp stamp) {
    return new StampImage(stamp, List.of(), false);
  }

  /** Reads a {@link StampFile}, with its WCS if it has one. */
  public static StampImage read(Path file) throws IOException {
    StampFile loaded = StampFile.load(file);
    return new StampImage(loaded.stamp(), loaded.wcs(), false);
  }

  /** Whether {@link #northUp} can turn it. */
  public boolean hasWcs() {
    return !wcs.isEmpty();
  }

  /** The view with north up and east to the left, if the WCS is known. */
  public StampImage northUp() {
    return new StampImage(stamp, wcs, hasWcs());
  }

  /** One band in grey, with each pixel a square of {@code zoom} and the star's peak white. */
  public byte[] bandPng(Band band, Stretch stretch, int zoom) {
    double noise = noise(band);
    double white = white(band);
    View view = view(band, band);
    return png(
        zoom,
        at -> {
          Wcs.Pixel source = view.source(at);
          double value = pixel(band, Math.round(source.y()), Math.round(source.x()));
          return level(stretch.apply(value + noise, white + noise, noise)) * 0x010101;
        });
  }

  /** The i, r and g bands as red, green and blue, aligned on r, with hues kept in bright stars. */
  public byte[] colourPng(Stretch stretch, int zoom) {
    double noise = 2 * noise(Band.R);
    double white = white(Band.R);
    List<View> views = CHANNELS.stream().map(band -> view(band, Band.R)).toList();
    return png(
        zoom,
        at -> {
          double[] rgb = new double[3];
          for (int i = 0; i < 3; i++) {
            double value = interpolate(CHANNELS.get(i), views.get(i).source(at));
            rgb[i] = Math.max(0, CHANNEL_WEIGHTS[i] * value);
          }
          double peak = Math.max(rgb[0], Math.max(rgb[1], rgb[2]));
          double gain = peak > 0 ? Math.min(1, stretch.apply(peak, white, noise)) / peak : 0;
          return level(rgb[0] * gain) << 16 | level(rgb[1] * gain) << 8 | level(rgb[2] * gain);
        });
  }

  /** Maps the picture onto one band's pixels. Over a stamp, a linear map is exact enough. */
  private record View(Wcs.Pixel origin, Wcs.Pixel right, Wcs.Pixel up) {
    Wcs.Pixel source(Wcs.Pixel at) {
      return new Wcs.Pixel(
          origin.x() + at.x() * (right.x() - origin.x()) + at.y() * (up.x() - origin.x()),
          origin.y() + at.x() * (right.y() - origin.y()) + at.y() * (up.y() - origin.y()));
    }
  }

  private View view(Band band, Band alignedOn) {
    List<Wcs.Pixel> basis = List.of(new Wcs.Pixel(0, 0), new Wcs.Pixel(1, 0), new Wcs.Pixel(0, 1));
    if (hasWcs() && (northUp || band != alignedOn)) {
      Wcs picture = northUp ? upright(wcs.get(alignedOn.ordinal())) : wcs.get(alignedOn.ordinal());
      basis = basis.stream().map(picture::toSky).map(wcs.get(band.ordinal())::toPixel).toList();
    }
    return new View(basis.get(0), basis.get(1), basis.get(2));
  }

  private static Wcs upright(Wcs stored) {
    Wcs.Pixel middle = new Wcs.Pixel(MIDDLE, MIDDLE);
    return new Wcs(stored.toSky(middle), middle, -stored.scaleDeg(), 0, 0, stored.scaleDeg());
  }

  private double interpolate(Band band, Wcs.Pixel at) {
    long column = (long) Math.floor(at.x());
    long row = (long) Math.floor(at.y());
    double dx = at.x() - column;
    double dy = at.y() - row;
    return (1 - dy) * ((1 - dx) * pixel(band, row, column) + dx * pixel(band, row, column + 1))
        + dy * ((1 - dx) * pixel(band, row + 1, column) + dx * pixel(band, row + 1, column + 1));
  }

  /** Zero off the stamp, and for a pixel that is no number. */
  private double pixel(Band band, long row, long column) {
    boolean inside = row >= 0 && row < Stamp.SIDE && column >= 0 && column < Stamp.SIDE;
    float value = inside ? stamp.at(band, (int) row, (int) column) : 0;
    return Float.isFinite(value) ? value : 0;
  }

  /** From the median step between neighbours, which stars and gradients hardly move. */
  private double noise(Band band) {
    double[] steps =
        IntStream.range(0, Stamp.PLANE)
            .mapToDouble(i -> {
              int row = i / Stamp.SIDE;
              int column = i % Stamp.SIDE;
              return Math.abs(pixel(band, row, column) - pixel(band, row, column + 1));
            })
            .filter(step -> step > 0)
            .sorted()
            .toArray();
    return steps.length == 0 ? 1 : steps[steps.length / 2];
  }

  /** The peak near the centre, so that a bright neighbour does not darken the star. */
  private double white(Band band) {
    double peak = 10 * noise(band);
    for (int row = -CORE_RADIUS; row < CORE_RADIUS; row++) {
      for (int column = -CORE_RADIUS; column < CORE_RADIUS; column++) {
        peak = Math.max(peak, pixel(band, Stamp.SIDE / 2 + row, Stamp.SIDE / 2 + column));
      }
    }
    return peak;
  }

  private static int level(double share) {
    return Math.clamp(Math.round(255 * share), 0, 255);
  }

  private static byte[] png(int zoom, ToIntFunction<Wcs.Pixel> rgbAt) {
    if (zoom < 1 || zoom > MAX_ZOOM) {
      throw new InputException("The zoom must be from 1 to " + MAX_ZOOM + ", not " + zoom + ".");
    }
    int side = Stamp.SIDE * zoom;
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        Wcs.Pixel at = new Wcs.Pixel((x + 0.5) / zoom - 0.5, (y + 0.5) / zoom - 0.5);
        image.setRGB(x, side - 1 - y, rgbAt.applyAsInt(at));
      }
    }
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return png.toByteArray();
  }
}
