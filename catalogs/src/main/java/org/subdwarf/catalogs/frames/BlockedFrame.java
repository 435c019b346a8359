package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A compressed frame of which only the needed blocks are decoded.
 *
 * <p>A block does not record where its bytes belong. Those counted from the front are placed by
 * adding up their lengths, and those from the back likewise, once the last is placed by the FITS
 * extension in it. Between them, each block holds at least a full block's bytes: bzip2 fills it,
 * and its run-length step lengthens only runs of exactly four bytes, which SDSS's rounded floats do
 * not form. So the gap's length bounds the surplus of all its blocks together. If that is under
 * four bytes, the alignment of a block's floats leaves it one possible place. Otherwise the gap is
 * narrowed, a block at a time, from the nearer side.
 */
final class BlockedFrame implements FramePixels {
  private static final byte[] EXTENSION = "XTENSION= '".getBytes(StandardCharsets.US_ASCII);

  /** SDSS rounds its pixels to ten binary digits, which leaves these bits zero. */
  private static final int ROUNDED_BITS = (1 << 14) - 1;

  private final Blocks blocks;
  private final FrameHeader header;
  private final int fullBytes;
  private final NavigableMap<Integer, byte[]> placed = new TreeMap<>();
  private int frontBlocks;
  private int gapStart;
  private int backBlocks;
  private int gapEnd;
  private boolean inOrderOnly;

  BlockedFrame(Blocks blocks) throws IOException {
    this.blocks = blocks;
    fullBytes = blocks.fullBlockBytes();
    byte[] first = blocks.fromFront(0);
    header = FrameHeader.parse(first);
    placed.put(0, first);
    frontBlocks = 1;
    gapStart = first.length;
  }

  @Override
  public FrameHeader header() {
    return header;
  }

  @Override
  public void expect(int row, int column) {
    int offset = header.offset(row, column);
    if (!isPlaced(offset)) {
      blocks.expect(frontBlocks + (offset - gapStart) / fullBytes);
    }
  }

  @Override
  public FloatBuffer read(int row, int column, int count) throws IOException {
    ByteBuffer pixels = ByteBuffer.allocate(count * Float.BYTES);
    while (pixels.hasRemaining()) {
      int offset = header.offset(row, column) + pixels.position();
      while (!isPlaced(offset)) {
        approach(offset);
      }
      Map.Entry<Integer, byte[]> block = placed.floorEntry(offset);
      int within = offset - block.getKey();
      pixels.put(
          block.getValue(), within, Math.min(pixels.remaining(), block.getValue().length - within));
    }
    return pixels.flip().asFloatBuffer();
  }

  private boolean isPlaced(int offset) {
    Map.Entry<Integer, byte[]> block = placed.floorEntry(offset);
    return block != null && offset < block.getKey() + block.getValue().length;
  }

  private void approach(int offset) throws IOException {
    // Two blocks in order cost no more than the last block and a jump.
    if (inOrderOnly || (backBlocks == 0 && offset < gapStart + 2 * fullBytes)) {
      extendFront();
    } else if (backBlocks == 0) {
      placeLastBlock();
    } else if (!jumpTo(offset)) {
      if (offset - gapStart < gapEnd - offset) {
        extendFront();
      } else {
        extendBack();
      }
    }
  }

  private void extendFront() throws IOException {
    byte[] block = blocks.fromFront(frontBlocks++);
    placed.put(gapStart, block);
    gapStart += block.length;
  }

  private void extendBack() throws IOException {
    byte[] block = blocks.fromBack(backBlocks++);
    gapEnd -= block.length;
    placed.put(gapEnd, block);
  }

  /** The first extension is told from later ones by the rounded pixels and padding before it. */
  private void placeLastBlock() throws IOException {
    byte[] block = blocks.fromBack(0);
    int extension = indexOfExtension(block);
    int pixelsEnd = extension - (header.firstExtensionStart() - header.pixelsEnd());
    int start = header.firstExtensionStart() - extension;
    inOrderOnly =
        pixelsEnd < header.width() * Float.BYTES
            || !Arrays.equals(
                Arrays.copyOfRange(block, pixelsEnd, extension), new byte[extension - pixelsEnd])
            || !misalignment(block, pixelsEnd, start).equals(OptionalInt.of(0));
    if (!inOrderOnly) {
      backBlocks = 1;
      gapEnd = start;
      placed.put(start, block);
    }
  }

  /** Places the block in the gap that holds this offset, if its place can be proven. */
  private boolean jumpTo(int offset) throws IOException {
    int inGap = (gapEnd - gapStart) / fullBytes;
    int surplus = (gapEnd - gapStart) % fullBytes;
    if (surplus >= Float.BYTES) {
      return false;
    }
    for (int skipped = Math.max(0, offset - gapStart - surplus) / fullBytes;
        skipped < inGap && !isPlaced(offset);
        skipped++) {
      Optional<byte[]> found =
          blocks.ofTotal(frontBlocks + skipped, frontBlocks + inGap + backBlocks);
      if (found.isEmpty()) {
        return false;
      }
      byte[] block = found.get();
      int earliest = gapStart + skipped * fullBytes;
      OptionalInt shift = misalignment(block, block.length, earliest);
      if (shift.isEmpty()
          || block.length < fullBytes
          || shift.getAsInt() + block.length - fullBytes > surplus) {
        throw new NoShortcutException("a block does not fit the gap");
      }
      placed.put(earliest + shift.getAsInt(), block);
    }
    return isPlaced(offset);
  }

  /** The one shift, of 0 to 3 bytes from this start, at which all the pixels are rounded ones. */
  private static OptionalInt misalignment(byte[] block, int length, int start) {
    int[] shifts =
        IntStream.range(0, Float.BYTES)
            .filter(shift -> areRounded(block, -(start + shift) & 3, length))
            .toArray();
    return shifts.length == 1 ? OptionalInt.of(shifts[0]) : OptionalInt.empty();
  }

  private static boolean areRounded(byte[] block, int from, int to) {
    for (int at = from; at + Float.BYTES <= to; at += Float.BYTES) {
      if (((block[at + 2] << 8 | (block[at + 3] & 0xFF)) & ROUNDED_BITS) != 0) {
        return false;
      }
    }
    return true;
  }

  private static int indexOfExtension(byte[] block) {
    for (int at = 0; at + EXTENSION.length <= block.length; at++) {
      if (block[at] == EXTENSION[0]
          && Arrays.equals(block, at, at + EXTENSION.length, EXTENSION, 0, EXTENSION.length)) {
        return at;
      }
    }
    return -1;
  }
}
