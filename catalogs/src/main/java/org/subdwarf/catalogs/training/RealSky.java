package org.subdwarf.catalogs.training;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.frames.Frame;
import org.subdwarf.catalogs.frames.FrameFolder;
import org.subdwarf.catalogs.frames.Wcs;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.InputException;
import org.subdwarf.model.render.Renderer;
import org.subdwarf.model.render.SkyTile;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.vo.sky.SkyPosition;

/** Real frames cut into tiles, each of which belongs to one split whatever the seed. */
record RealSky(List<Field> fields, Map<Split, List<SkyTile>> tiles) {
  /** A field takes 23 MB of memory. */
  private static final int MAX_FIELDS = 16;

  /** Bands are offset from r by up to 14 pixels. */
  private static final int MARGIN = 16;

  /** A frame repeats this many rows of the next field's. */
  private static final int OVERLAP = 128;

  static RealSky read(Path frames) {
    FrameFolder folder = FrameFolder.open(frames);
    List<Field> all = folder.fields();
    int count = Math.min(MAX_FIELDS, all.size());
    List<Field> fields =
        IntStream.range(0, count).mapToObj(i -> all.get(i * all.size() / count)).toList();
    List<SkyTile> cut = fields.stream().flatMap(field -> tiles(folder, field).stream()).toList();
    Map<Split, List<SkyTile>> tiles = new EnumMap<>(Split.class);
    for (int i = 0; i < cut.size(); i++) {
      tiles.computeIfAbsent(Split.dealt(i), split -> new ArrayList<>()).add(cut.get(i));
    }
    if (tiles.size() < Split.values().length) {
      throw new InputException(
          frames + " holds too little sky to render on. Give all five frames of an SDSS field.");
    }
    return new RealSky(fields, tiles);
  }

  Renderer renderer(Split split) {
    return new Renderer(tiles.getOrDefault(split, List.of()));
  }

  private static List<SkyTile> tiles(FrameFolder folder, Field field) {
    List<Frame> bands =
        Arrays.stream(Band.values()).parallel().map(band -> read(folder, field, band)).toList();
    Frame r = bands.get(Band.R.ordinal());
    List<SkyTile> tiles = new ArrayList<>();
    int half = SkyTile.SIDE / 2;
    for (int y = MARGIN + half; y + half <= r.height() - OVERLAP; y += SkyTile.SIDE) {
      for (int x = MARGIN + half; x + half <= r.width() - MARGIN; x += SkyTile.SIDE) {
        SkyPosition centre = r.wcs().toSky(new Wcs.Pixel(x, y));
        tiles.add(new SkyTile(bands.stream().map(frame -> square(frame, centre)).toList()));
      }
    }
    return tiles;
  }

  private static Frame read(FrameFolder folder, Field field, Band band) {
    try {
      return Frame.read(folder.file(field, band));
    } catch (IOException e) {
      throw new InputException(
          "Cannot read " + field.frameName(band) + ": " + e.getMessage() + ". Replace it.", e);
    }
  }

  private static float[] square(Frame frame, SkyPosition centre) {
    Wcs.Pixel middle = frame.wcs().toPixel(centre);
    int left = (int) Math.round(middle.x()) - SkyTile.SIDE / 2;
    int top = (int) Math.round(middle.y()) - SkyTile.SIDE / 2;
    float[] pixels = new float[SkyTile.SIDE * SkyTile.SIDE];
    for (int y = Math.max(0, -top); y < SkyTile.SIDE && top + y < frame.height(); y++) {
      for (int x = Math.max(0, -left); x < SkyTile.SIDE && left + x < frame.width(); x++) {
        pixels[y * SkyTile.SIDE + x] = frame.at(top + y, left + x);
      }
    }
    return pixels;
  }
}
