package org.subdwarf.vo.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import uk.ac.starlink.table.TableFormatException;

/** The base64 text of a VOTable's STREAM, held back until it is known to consist of whole rows. */
final class BinaryStream {
  private static final int BLOCK_CHARS = 1 << 14;
  private static final int BLOCK_BYTES = BLOCK_CHARS / 4 * 3;

  private final TableLimits limits;
  private final List<byte[]> blocks = new ArrayList<>();
  private final byte[] pending = new byte[BLOCK_CHARS];
  private int pendingCount;
  private long size;

  /**
   * The room that a FIELD takes in a row (VOTable 1.4, section 5.3).
   *
   * @param items the product of the fixed dimensions
   * @param variable whether each cell starts with its own count of items
   */
  record Field(int bitsPerItem, long items, boolean variable) {
    static Field of(@Nullable String datatype, @Nullable String arraysize) {
      int bits =
          switch (Objects.requireNonNullElse(datatype, "char")) {
            case "bit" -> 1;
            case "short", "unicodeChar" -> 16;
            case "int", "float" -> 32;
            case "long", "double", "floatComplex" -> 64;
            case "doubleComplex" -> 128;
            default -> 8;
          };
      String size = Objects.requireNonNullElse(arraysize, "").strip();
      double items = 1;
      for (String dimension : size.split("x", -1)) {
        if (!dimension.isBlank() && !dimension.endsWith("*")) {
          items *= Math.abs(Long.parseLong(dimension.strip()));
        }
      }
      return new Field(bits, (int) items, size.endsWith("*"));
    }
  }

  BinaryStream(TableLimits limits) {
    this.limits = limits;
  }

  void append(char[] text, int start, int length) throws TableFormatException {
    for (int i = start; i < start + length; i++) {
      if (text[i] > ' ') {
        pending[pendingCount++] = (byte) text[i];
        if (pendingCount == BLOCK_CHARS) {
          decodePending();
        }
      }
    }
  }

  /** Ends the text, and checks that its last row ends with it. */
  long countRows(List<Field> fields, boolean nullFlags) throws TableFormatException {
    decodePending();
    long rows = 0;
    long position = 0;
    while (position < size) {
      long start = position;
      position += nullFlags ? (fields.size() + 7) / 8 : 0;
      for (Field field : fields) {
        long items = field.items();
        if (field.variable()) {
          items = position + Integer.BYTES <= size ? unsignedIntAt(position) : 0;
          position += Integer.BYTES;
        }
        position += (items * field.bitsPerItem() + 7) / 8;
      }
      rows++;
      if (position > size || position == start) {
        throw new TableFormatException("The VOTable is damaged or cut short in row " + rows + ".");
      }
    }
    return rows;
  }

  /** Hands the text on, and lets go of it. */
  void replay(ContentHandler handler) throws SAXException {
    for (int i = 0; i < blocks.size(); i++) {
      char[] text = Base64.getEncoder().encodeToString(blocks.set(i, new byte[0])).toCharArray();
      handler.characters(text, 0, text.length);
    }
  }

  private void decodePending() throws TableFormatException {
    byte[] block = Base64.getDecoder().decode(Arrays.copyOf(pending, pendingCount));
    blocks.add(block);
    pendingCount = 0;
    size += block.length;
    limits.checkMemory(size);
  }

  private long unsignedIntAt(long position) {
    long value = 0;
    for (long at = position; at < position + Integer.BYTES; at++) {
      value = value << 8 | (blocks.get((int) (at / BLOCK_BYTES))[(int) (at % BLOCK_BYTES)] & 0xFF);
    }
    return value;
  }
}
