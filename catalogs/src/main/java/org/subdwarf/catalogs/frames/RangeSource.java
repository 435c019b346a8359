package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.subdwarf.vo.http.ByteRange;
import org.subdwarf.vo.http.Download;

/** A file that is read by ranges. It may answer any request with the whole file. */
interface RangeSource {
  Download read(ByteRange range) throws IOException;

  /** A local file, which is cheap enough to read whole. */
  static RangeSource of(Path file) {
    return range -> {
      if (Files.size(file) > FrameHeader.MAX_BYTES) {
        throw FrameHeader.tooLarge();
      }
      byte[] bytes = Files.readAllBytes(file);
      return new Download(bytes, 0, bytes.length, "");
    };
  }
}
