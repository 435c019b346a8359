package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.util.Arrays;
import org.subdwarf.vo.http.ByteRange;
import org.subdwarf.vo.http.Download;

/** A file that is fetched from both ends towards its middle, and no byte twice. */
final class PartialFile {
  /** Enough for a frame's first block, which has 220 to 290 kB. */
  private static final int FIRST_REQUEST_BYTES = 300_000;

  private final RangeSource source;
  private final String version;
  private final byte[] bytes;
  private int headEnd;
  private int tailStart;

  PartialFile(RangeSource source) throws IOException {
    Download first = source.read(new ByteRange(0, FIRST_REQUEST_BYTES));
    if (first.fileLength() > FrameHeader.MAX_BYTES) {
      throw FrameHeader.tooLarge();
    }
    this.source = source;
    version = first.version();
    bytes = first.whole() ? first.bytes() : Arrays.copyOf(first.bytes(), (int) first.fileLength());
    headEnd = first.bytes().length;
    tailStart = bytes.length;
  }

  /** As long as the file, but filled only before {@link #headEnd} and from {@link #tailStart}. */
  byte[] bytes() {
    return bytes;
  }

  boolean isWhole() {
    return headEnd >= tailStart;
  }

  int headEnd() {
    return isWhole() ? bytes.length : headEnd;
  }

  int tailStart() {
    return isWhole() ? 0 : tailStart;
  }

  void growHead(long count) throws IOException {
    int end = (int) Math.min(headEnd + count, tailStart);
    fetch(headEnd, end);
    headEnd = Math.max(headEnd, end);
  }

  void growTail(long count) throws IOException {
    int start = (int) Math.max(tailStart - count, headEnd);
    fetch(start, tailStart);
    tailStart = start;
  }

  /** The whole file. Pieces may have been what failed, so an incomplete one is fetched anew. */
  byte[] whole() throws IOException {
    return isWhole() ? bytes : source.read(ByteRange.ALL).bytes();
  }

  private void fetch(int start, int end) throws IOException {
    Download piece = source.read(new ByteRange(start, end - start));
    if (piece.fileLength() != bytes.length || !piece.version().equals(version)) {
      throw new NoShortcutException("the file changed between two requests");
    }
    System.arraycopy(piece.bytes(), 0, bytes, (int) piece.offset(), piece.bytes().length);
    if (piece.whole()) {
      headEnd = bytes.length;
    }
  }
}
