package org.subdwarf.catalogs.frames;

import java.io.IOException;

/** A bzip2 file cannot be taken block by block. It may still be sound when read from its start. */
final class NoShortcutException extends IOException {
  NoShortcutException(String reason) {
    super(reason);
  }

  NoShortcutException(IOException cause) {
    super(cause);
  }
}
