package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.nio.FloatBuffer;

/** A frame whose pixels can be had a piece at a time. */
interface FramePixels {
  FrameHeader header();

  /** So many pixels along a row. */
  FloatBuffer read(int row, int column, int count) throws IOException;

  /** A hint that this pixel will be read soon. */
  default void expect(int row, int column) {}

  /** Work on a frame, which may be started again on a second reading of it. */
  interface Use<T> {
    T apply(FramePixels frame) throws IOException;
  }

  /** Works on a frame block by block if that can be done, and otherwise on all of it. */
  static <T> T use(RangeSource source, Use<T> use) throws IOException {
    PartialFile file = new PartialFile(source);
    if (!Bzip2.matches(file.bytes())) {
      return use.apply(WholeFrame.of(file.whole()));
    }
    try {
      return use.apply(new BlockedFrame(new Blocks(file)));
    } catch (NoShortcutException e) {
      return use.apply(WholeFrame.of(file.whole()));
    }
  }
}
