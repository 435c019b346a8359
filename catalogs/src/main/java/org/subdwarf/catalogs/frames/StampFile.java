package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.nio.file.Path;
import org.subdwarf.model.stamp.Stamp;

/** One stamp as a FITS file, with each band's WCS. */
public final class StampFile {
  private StampFile() {}

  public static Stamp read(Path file) throws IOException {
    throw new UnsupportedOperationException();
  }
}
