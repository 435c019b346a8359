package org.subdwarf.catalogs.frames;

import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Stamp;

/** What came of cutting one star's stamp. */
public sealed interface Cut {
  /**
   * The stamp.
   *
   * @param edge whether some of it lies off a frame
   */
  record Done(Stamp stamp, Field field, boolean edge) implements Cut {}

  /** No stamp: the star is off every frame, or its frames are unavailable. */
  record Failed(Failure failure) implements Cut {}
}
