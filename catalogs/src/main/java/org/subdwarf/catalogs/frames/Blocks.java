package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;

/** The blocks of a bzip2 file, counted from either end, and fetched and decoded when asked for. */
final class Blocks {
  private static final int SMALLEST_REQUEST_BYTES = 32_000;

  private final PartialFile file;
  private final Map<Long, byte[]> decodedByMark = new HashMap<>();
  private final SequencedSet<Integer> expected = new LinkedHashSet<>();
  private long[] headMarks = {};
  private long[] tailMarks = {};

  Blocks(PartialFile file) throws NoShortcutException {
    this.file = file;
    scan();
  }

  int fullBlockBytes() {
    return Bzip2.fullBlockBytes(file.bytes());
  }

  /** Notes a block that will probably be wanted, so that it can be decoded along with another. */
  void expect(int index) {
    if (file.isWhole() && index < headMarks.length) {
      expected.add(index);
    }
  }

  byte[] fromFront(int index) throws IOException {
    reachFromFront(index);
    return decode(headMarks, index);
  }

  /** Index 0 is the last block. */
  byte[] fromBack(int index) throws IOException {
    reachFromBack(index);
    return decode(tailMarks, tailMarks.length - 1 - index);
  }

  /** A block, counted from the nearer end; empty unless the file has just {@code total} blocks. */
  Optional<byte[]> ofTotal(int index, int total) throws IOException {
    int indexFromBack = total - 1 - index;
    boolean frontIsNearer = index + 2 - headMarks.length <= indexFromBack + 1 - tailMarks.length;
    if (frontIsNearer) {
      reachFromFront(index);
    } else {
      reachFromBack(indexFromBack);
    }
    if (!file.isWhole() && !unfetchedPartFits(total)) {
      file.growHead(file.bytes().length);
      scan();
    }
    if (file.isWhole() && headMarks.length != total) {
      return Optional.empty();
    }
    return Optional.of(frontIsNearer ? fromFront(index) : fromBack(indexFromBack));
  }

  /** A frame's blocks differ in size by a few per cent, so a block more or less would show. */
  private boolean unfetchedPartFits(int total) {
    int unseen = total - (headMarks.length - 1) - tailMarks.length;
    double bytes = (tailMarks[0] - headMarks[headMarks.length - 1]) / 8.0;
    return Math.abs(bytes / typicalBytes() - unseen) < 0.45;
  }

  private void reachFromFront(int index) throws IOException {
    while (!file.isWhole() && headMarks.length < index + 2) {
      long begun = file.headEnd() - headMarks[headMarks.length - 1] / 8;
      file.growHead(requestBytes(index + 2 - headMarks.length, begun));
      scan();
    }
  }

  private void reachFromBack(int index) throws IOException {
    while (!file.isWhole() && tailMarks.length < index + 1) {
      long known = tailMarks.length == 0 ? file.bytes().length : tailMarks[0] / 8;
      file.growTail(requestBytes(index + 1 - tailMarks.length, known - file.tailStart()));
      scan();
    }
  }

  /** A little more than the blocks should need, as a second request costs more than the excess. */
  private long requestBytes(int blocks, long alreadyFetched) {
    long expected = (long) ((blocks * 1.02 + 0.1) * typicalBytes());
    return Math.max(SMALLEST_REQUEST_BYTES, expected - alreadyFetched);
  }

  private double typicalBytes() {
    int count = headMarks.length - 1 + Math.max(0, tailMarks.length - 1);
    return count == 0 ? file.headEnd() : (span(headMarks) + span(tailMarks)) / 8.0 / count;
  }

  private static long span(long[] marks) {
    return marks.length == 0 ? 0 : marks[marks.length - 1] - marks[0];
  }

  private void scan() throws NoShortcutException {
    byte[] bytes = file.bytes();
    headMarks = Bzip2.marks(bytes, 0, file.headEnd());
    if (headMarks.length == 0 || headMarks[0] != 8 * Bzip2.HEADER_BYTES) {
      throw new NoShortcutException("no block follows the header");
    }
    if (file.isWhole()) {
      Bzip2.verifyBlockList(bytes, headMarks);
      tailMarks = headMarks;
    } else {
      tailMarks = Bzip2.marks(bytes, file.tailStart(), bytes.length);
    }
  }

  private byte[] decode(long[] marks, int index) throws NoShortcutException {
    if (index < 0 || index >= marks.length) {
      throw new NoShortcutException("the file has fewer blocks than its header implies");
    }
    long mark = marks[index];
    if (!decodedByMark.containsKey(mark)) {
      Map<Long, BlockDecoder> group = new HashMap<>();
      group.put(mark, decoder(marks, index));
      while (group.size() < BlockDecoder.BEST_GROUP && !expected.isEmpty()) {
        int other = expected.removeFirst();
        if (!decodedByMark.containsKey(marks[other]) && !group.containsKey(marks[other])) {
          group.put(marks[other], decoder(marks, other));
        }
      }
      BlockDecoder.finish(group.values());
      group.forEach((start, decoder) -> decodedByMark.put(start, decoder.bytes()));
    }
    return Objects.requireNonNull(decodedByMark.get(mark));
  }

  private BlockDecoder decoder(long[] marks, int index) throws NoShortcutException {
    long end = index + 1 < marks.length ? marks[index + 1] : Bzip2.endMark(file.bytes());
    return new BlockDecoder(Bzip2.wrap(file.bytes(), marks[index], end));
  }
}
