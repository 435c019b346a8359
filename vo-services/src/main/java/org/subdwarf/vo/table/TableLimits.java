package org.subdwarf.vo.table;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.input.BoundedInputStream;
import uk.ac.starlink.table.TableFormatException;

/**
 * How large a table may be. Readers refuse one as soon as it passes a limit.
 *
 * @param maxBytes applies to the unpacked file, and to the table in memory
 */
public record TableLimits(long maxBytes, long maxRows, int maxColumns) {
  /** For tables that users bring. */
  public static final TableLimits DEFAULT = new TableLimits(1L << 30, 5_000_000, 2_000);

  /** For files that the program wrote itself. */
  public static final TableLimits NONE =
      new TableLimits(Long.MAX_VALUE - 1, Long.MAX_VALUE, Integer.MAX_VALUE);

  /** A table is past a limit. The message states the limit. */
  public static final class Exceeded extends TableFormatException {
    Exceeded(String message) {
      super(message);
    }
  }

  /** The same bytes, which end in {@link Exceeded} if there are too many. */
  public InputStream bound(InputStream in) throws IOException {
    return BoundedInputStream.builder()
        .setInputStream(in)
        .setPropagateClose(false)
        .setMaxCount(maxBytes + 1)
        .setOnMaxCount((max, count) -> checkBytes(count))
        .get();
  }

  public void checkBytes(long bytes) throws Exceeded {
    if (bytes > maxBytes) {
      throw past(FileUtils.byteCountToDisplaySize(maxBytes) + " when unpacked");
    }
  }

  void checkMemory(long bytes) throws Exceeded {
    checkBytes(bytes);
    long halfOfHeap = Runtime.getRuntime().maxMemory() / 2;
    if (bytes > halfOfHeap) {
      throw past(FileUtils.byteCountToDisplaySize(halfOfHeap) + " in memory (half of Java's heap)");
    }
  }

  public void checkRows(long rows) throws Exceeded {
    if (rows > maxRows) {
      throw past(String.format(Locale.ROOT, "%,d rows", maxRows));
    }
  }

  void checkColumns(int columns) throws Exceeded {
    if (columns > maxColumns) {
      throw past(String.format(Locale.ROOT, "%,d columns", maxColumns));
    }
  }

  static Exceeded past(String limit) {
    return new Exceeded(
        "The table is over the limit of " + limit + ". Split it, or drop some columns.");
  }
}
