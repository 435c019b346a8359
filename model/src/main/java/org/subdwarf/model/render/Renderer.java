package org.subdwarf.model.render;

import static org.subdwarf.model.stamp.Stamp.CENTRE;
import static org.subdwarf.model.stamp.Stamp.SIDE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Camera;
import org.subdwarf.model.stamp.Photometry;
import org.subdwarf.model.stamp.Stamp;

/**
 * Draws sources of known magnitudes onto real sky. Every stamp has its own patch of sky, seeing,
 * centring and photon noise. Safe for many threads.
 */
public final class Renderer {

  private static final double REAL_PSF_SHARE = 0.4;
  private static final double NEIGHBOUR_SHARE = 0.1;
  private static final double EDGE_SHARE = 0.03;
  private static final double POINTING_ERROR_PIXELS = 0.25;

  /** Patches are tried on a grid with this step, which is wider than a star. */
  private static final int PATCH_STEP = 4;

  private record Patch(SkyTile tile, int left, int top) {}

  private final List<Patch> patches;
  private final List<RealPsf> realPsfs;

  /** Throws InputException if the tiles hold no empty sky. */
  public Renderer(List<SkyTile> tiles) {
    patches = tiles.parallelStream().flatMap(tile -> emptyPatches(tile).stream()).toList();
    realPsfs = tiles.parallelStream().flatMap(tile -> RealPsf.findIn(tile).stream()).toList();
    if (patches.isEmpty()) {
      throw new InputException(
          "The frames hold no empty sky to draw stars on. Give whole, calibrated SDSS frames.");
    }
  }

  /** The number of real stars whose images serve as PSFs. */
  public int realPsfCount() {
    return realPsfs.size();
  }

  /** Sky with nothing at its centre. */
  public Stamp blank(RandomGenerator random) {
    Patch patch = patches.get(random.nextInt(patches.size()));
    return patch.tile.cut(patch.left, patch.top);
  }

  /** A star with these SDSS magnitudes in ugriz. */
  public Stamp star(double[] magnitudes, RandomGenerator random) {
    Stamp stamp = blank(random);
    List<Psf> seeing = Psf.exposure(random);
    if (!realPsfs.isEmpty() && random.nextDouble() < REAL_PSF_SHARE) {
      RealPsf psf = realPsfs.get(random.nextInt(realPsfs.size()));
      for (Band band : Band.values()) {
        psf.draw(
            Canvas.of(stamp, band),
            SIDE / 2 - random.nextInt(2),
            SIDE / 2 - random.nextInt(2),
            flux(magnitudes, band),
            band,
            random);
      }
    } else {
      draw(stamp, seeing, CENTRE, CENTRE, magnitudes, random);
    }
    if (random.nextDouble() < NEIGHBOUR_SHARE) {
      double distance = random.nextDouble(6, 26);
      double angle = random.nextDouble(2 * Math.PI);
      double r = Math.max(15, magnitudes[Band.R.ordinal()] + random.nextDouble(-1, 4));
      draw(
          stamp,
          seeing,
          CENTRE + distance * Math.cos(angle),
          CENTRE + distance * Math.sin(angle),
          fieldStar(r, random),
          random);
    }
    return framed(stamp, random);
  }

  /** A galaxy of random size, shape, colour and brightness. */
  public Stamp galaxy(RandomGenerator random) {
    double size = random.nextDouble(2, 9);
    double beta = random.nextDouble(1.8, 3.5);
    double axisRatio = random.nextDouble(0.35, 1);
    double angle = random.nextDouble(Math.PI);
    List<Psf> shapes =
        Psf.exposure(random).stream()
            .map(psf -> new Psf(Math.hypot(psf.fwhmPixels(), size), beta, axisRatio, angle))
            .toList();
    double gr = random.nextDouble(0.2, 1.6);
    double[] magnitudes =
        magnitudes(random.nextDouble(15.5, 20.5), 0.7 + 0.9 * gr, gr, 0.1 + 0.35 * gr, random);
    Stamp stamp = blank(random);
    draw(stamp, shapes, CENTRE, CENTRE, magnitudes, random);
    return framed(stamp, random);
  }

  /** A star near the main sequence's locus, from F to M. */
  private static double[] fieldStar(double r, RandomGenerator random) {
    double gr = random.nextDouble(0.2, 1.5);
    double ri = 0.4 * gr + (gr > 1.3 ? random.nextDouble(0.8) : 0);
    return magnitudes(r, Math.min(2.6, 0.45 + 1.9 * gr), gr, ri, random);
  }

  private static double[] magnitudes(
      double r, double ug, double gr, double ri, RandomGenerator random) {
    double[] magnitudes = {r + gr + ug, r + gr, r, r - ri, r - 1.6 * ri};
    Arrays.setAll(magnitudes, b -> magnitudes[b] + 0.06 * random.nextGaussian());
    return magnitudes;
  }

  private static double flux(double[] magnitudes, Band band) {
    return Math.max(0, Photometry.nanomaggies(band, magnitudes[band.ordinal()]));
  }

  /** Each band is cut on its own grid, so the source falls on its own fraction of a pixel. */
  private static void draw(
      Stamp stamp, List<Psf> psfs, double x, double y, double[] mags, RandomGenerator random) {
    double trueX = x + POINTING_ERROR_PIXELS * random.nextGaussian();
    double trueY = y + POINTING_ERROR_PIXELS * random.nextGaussian();
    for (Band band : Band.values()) {
      psfs.get(band.ordinal())
          .draw(
              Canvas.of(stamp, band),
              trueX + random.nextDouble(-0.5, 0.5),
              trueY + random.nextDouble(-0.5, 0.5),
              flux(mags, band),
              band,
              random);
    }
  }

  /** Now and then puts the stamp at a frame's edge, and always turns or mirrors it at random. */
  private static Stamp framed(Stamp stamp, RandomGenerator random) {
    if (random.nextDouble() < EDGE_SHARE) {
      for (Band band : Band.values()) {
        int start = band.ordinal() * Stamp.PLANE;
        Arrays.fill(stamp.pixels(), start, start + SIDE * random.nextInt(16), 0);
      }
    }
    return Turns.square(stamp, random);
  }

  private static List<Patch> emptyPatches(SkyTile tile) {
    List<Patch> empty = new ArrayList<>();
    for (int top = 0; top <= SkyTile.LAST_START; top += PATCH_STEP) {
      for (int left = 0; left <= SkyTile.LAST_START; left += PATCH_STEP) {
        if (isEmpty(tile, left + SIDE / 2, top + SIDE / 2)) {
          empty.add(new Patch(tile, left, top));
        }
      }
    }
    return empty;
  }

  /** Whether the middle 8×8 pixels are free of anything that would change a star's colours. */
  private static boolean isEmpty(SkyTile tile, int x, int y) {
    double sum = 0;
    for (int i = 0; i < 64; i++) {
      sum += tile.at(Band.R, x - 4 + i % 8, y - 4 + i / 8);
    }
    return sum != 0 && Math.abs(sum) < 3 * 8 * Camera.skyNoise(Band.R);
  }
}
