package org.subdwarf.vo.http;

/**
 * Part of a file, for a Range request.
 *
 * @param start negative to count from the file's end
 */
public record ByteRange(long start, long length) {
  /** The whole file, asked for without a Range header. */
  public static final ByteRange ALL = new ByteRange(0, Long.MAX_VALUE);

  public ByteRange {
    if (length <= 0) {
      throw new IllegalArgumentException("A range needs at least one byte, not " + length);
    }
  }

  /** The last so many bytes. */
  public static ByteRange last(long length) {
    return new ByteRange(-length, length);
  }

  /** Everything from an offset on. */
  public static ByteRange from(long start) {
    return new ByteRange(start, Long.MAX_VALUE);
  }

  String header() {
    if (start < 0) {
      return "bytes=" + start;
    }
    return "bytes=" + start + "-" + (length == Long.MAX_VALUE ? "" : start + length - 1);
  }
}
