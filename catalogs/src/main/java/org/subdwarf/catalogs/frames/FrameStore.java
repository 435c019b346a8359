package org.subdwarf.catalogs.frames;

import java.io.IOException;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.vo.sky.SkyPosition;

/** Where frames come from. */
interface FrameStore {
  /**
   * Works on one frame.
   *
   * @throws FrameException if this frame is missing or damaged
   * @throws IOException if no other frame would fare better
   */
  <T> T read(Field field, Band band, FramePixels.Use<T> use) throws IOException;

  /** The field to cut a position from. */
  Location locate(SkyPosition position) throws IOException;

  /** The field that holds a position, or why there is none. */
  sealed interface Location {
    record In(Field field) implements Location {}

    record Nowhere(Failure failure) implements Location {}
  }

  /** One frame cannot be had. */
  final class FrameException extends IOException {
    FrameException(Field field, Band band, IOException cause) {
      super(field.frameName(band) + ": " + cause.getMessage(), cause);
    }
  }
}
