package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/**
 * Decodes a stream of one bzip2 block, and checks its CRC. Undoing the block sort is a chain of
 * cache misses, so a few blocks taken byte by byte in turn finish sooner than one after another.
 */
final class BlockDecoder {
  /** More would push each other out of the cache. */
  static final int BEST_GROUP = 3;

  private final BZip2CompressorInputStream in;
  private final int streamBytes;
  private byte[] bytes;
  private int count;

  BlockDecoder(byte[] stream) throws NoShortcutException {
    try {
      in = Bzip2.open(stream, false);
    } catch (IOException e) {
      throw new NoShortcutException(e);
    }
    streamBytes = stream.length;
    bytes = new byte[Bzip2.fullBlockBytes(stream) + 10_000];
  }

  static void finish(Collection<BlockDecoder> group) throws NoShortcutException {
    BlockDecoder[] decoders = group.toArray(BlockDecoder[]::new);
    try {
      boolean more = true;
      while (more) {
        more = advance(decoders);
      }
    } catch (IOException e) {
      throw new NoShortcutException(e);
    }
    if (group.stream()
        .anyMatch(decoder -> decoder.in.getCompressedCount() != decoder.streamBytes)) {
      throw new NoShortcutException("a stream ends before the next mark");
    }
  }

  byte[] bytes() {
    return Arrays.copyOf(bytes, count);
  }

  private static boolean advance(BlockDecoder[] decoders) throws IOException {
    boolean more = false;
    for (BlockDecoder decoder : decoders) {
      int next = decoder.in.read();
      if (next >= 0) {
        decoder.append((byte) next);
        more = true;
      }
    }
    return more;
  }

  private void append(byte next) throws IOException {
    if (count == bytes.length) {
      if (count > FrameHeader.MAX_BYTES) {
        throw FrameHeader.tooLarge();
      }
      bytes = Arrays.copyOf(bytes, 2 * count);
    }
    bytes[count++] = next;
  }
}
