package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.util.BitSet;
import java.util.stream.LongStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.input.UnsynchronizedByteArrayInputStream;

/**
 * The bzip2 container: four bytes of header, blocks that start with a mark and their CRC at any bit
 * offset, and an end mark with a CRC of those CRCs. Positions are in bits.
 */
final class Bzip2 {
  static final int HEADER_BYTES = 4;

  private static final long BLOCK_MARK = 0x314159265359L;
  private static final long END_MARK = 0x177245385090L;
  private static final int MARK_BITS = 48;
  private static final int CRC_BITS = 32;
  private static final int TRAILER_BITS = MARK_BITS + CRC_BITS;

  /** Every run of 16 bits within the block mark. */
  private static final BitSet MARK_PARTS = new BitSet(1 << 16);

  static {
    for (int shift = 0; shift <= MARK_BITS - 16; shift++) {
      MARK_PARTS.set((int) (BLOCK_MARK >> shift) & 0xFFFF);
    }
  }

  private Bzip2() {}

  static boolean matches(byte[] file) {
    return file.length > HEADER_BYTES && BZip2CompressorInputStream.matches(file, file.length);
  }

  /** A compressor closes a block once it holds this many bytes, after its run-length step. */
  static int fullBlockBytes(byte[] file) {
    return (file[3] - '0') * 100_000 - 19;
  }

  /** The block marks that lie within these bytes, in order. */
  static long[] marks(byte[] file, int from, int to) {
    LongStream.Builder marks = LongStream.builder();
    // A mark covers one of the byte pairs that start every 32 bits, so only those are looked at.
    for (int at = from; at + 1 < to; at += 4) {
      if (MARK_PARTS.get((file[at] & 0xFF) << 8 | (file[at + 1] & 0xFF))) {
        for (long bit = Math.max(8L * from, 8L * at - 31); bit <= 8L * at; bit++) {
          if (bit + MARK_BITS <= 8L * to && bits(file, bit, MARK_BITS) == BLOCK_MARK) {
            marks.add(bit);
          }
        }
      }
    }
    return marks.build().toArray();
  }

  /** Where the last block ends. */
  static long endMark(byte[] file) throws NoShortcutException {
    long latest = 8L * file.length - TRAILER_BITS;
    for (long bit = latest; bit > latest - 8 && bit >= 0; bit--) {
      if (bits(file, bit, MARK_BITS) == END_MARK) {
        return bit;
      }
    }
    throw new NoShortcutException("the file has no end mark");
  }

  /** Checks by the stream's own CRC that these are all its blocks, and in their order. */
  static void verifyBlockList(byte[] file, long[] marks) throws NoShortcutException {
    long end = endMark(file);
    int combined = 0;
    for (long mark : marks) {
      if (mark < end) {
        combined = Integer.rotateLeft(combined, 1) ^ (int) bits(file, mark + MARK_BITS, CRC_BITS);
      }
    }
    if (combined != (int) bits(file, end + MARK_BITS, CRC_BITS)) {
      throw new NoShortcutException("the block marks are not those of one stream");
    }
  }

  /** One block as a stream of its own. */
  static byte[] wrap(byte[] file, long start, long end) throws NoShortcutException {
    if (end - start < TRAILER_BITS) {
      throw new NoShortcutException("two marks are too close to hold a block");
    }
    long trailer = 8L * HEADER_BYTES + end - start;
    byte[] stream = new byte[(int) ((trailer + TRAILER_BITS + 7) / 8)];
    System.arraycopy(file, 0, stream, 0, HEADER_BYTES);
    int shift = (int) (start % 8);
    int from = (int) (start / 8);
    for (int to = HEADER_BYTES; 8L * to < trailer; to++, from++) {
      stream[to] = (byte) (file[from] << shift | (file[from + 1] & 0xFF) >> (8 - shift));
    }
    put(stream, trailer, MARK_BITS, END_MARK);
    put(stream, trailer + MARK_BITS, CRC_BITS, bits(file, start + MARK_BITS, CRC_BITS));
    return stream;
  }

  /** Decodes a whole file, of one stream or several. */
  static byte[] decode(byte[] file) throws IOException {
    byte[] decoded;
    try (BZip2CompressorInputStream in = open(file, true)) {
      decoded = in.readNBytes(FrameHeader.MAX_BYTES + 1);
    } catch (IOException e) {
      throw new IOException("the file is damaged or cut short (" + e.getMessage() + ")", e);
    }
    if (decoded.length > FrameHeader.MAX_BYTES) {
      throw FrameHeader.tooLarge();
    }
    return decoded;
  }

  static BZip2CompressorInputStream open(byte[] stream, boolean several) throws IOException {
    return new BZip2CompressorInputStream(
        UnsynchronizedByteArrayInputStream.builder().setByteArray(stream).get(), several);
  }

  private static long bits(byte[] bytes, long start, int count) {
    long value = 0;
    long end = start + count;
    for (int at = (int) (start / 8); 8L * at < end; at++) {
      value = value << 8 | (bytes[at] & 0xFF);
    }
    return value >> (-end & 7) & ((1L << count) - 1);
  }

  private static void put(byte[] bytes, long start, int count, long value) {
    for (int i = 0; i < count; i++) {
      int at = (int) ((start + i) / 8);
      int mask = 0x80 >> (int) ((start + i) % 8);
      boolean set = (value >> (count - 1 - i) & 1) != 0;
      bytes[at] = (byte) (set ? bytes[at] | mask : bytes[at] & ~mask);
    }
  }
}
