package org.subdwarf.vo.dali;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.Type;
import org.subdwarf.vo.adql.TypedColumn;
import org.subdwarf.vo.db.Cursor;

/** Writes rows as BINARY2 in base64 (VOTable 1.4, section 5.4), without boxing the wide numbers. */
final class Binary2Writer {
  /** A multiple of 3, so that blocks encode without padding. */
  private static final int BLOCK_BYTES = 3 << 14;

  private final Type[] types;
  private final OutputStream out;
  private final byte[] block = new byte[BLOCK_BYTES];
  private final byte[] encoded = new byte[BLOCK_BYTES / 3 * 4 + 1];
  private ByteBuffer buffer = ByteBuffer.allocate(2 * BLOCK_BYTES);

  Binary2Writer(List<TypedColumn> columns, OutputStream out) {
    this.types = columns.stream().map(TypedColumn::type).toArray(Type[]::new);
    this.out = out;
    encoded[encoded.length - 1] = '\n';
  }

  void write(Cursor rows) throws IOException {
    byte[] noNulls = new byte[(types.length + 7) / 8];
    while (rows.next()) {
      reserve(0);
      int flags = buffer.position();
      buffer.put(noNulls);
      for (int i = 0; i < types.length; i++) {
        if (rows.isNull(i)) {
          buffer.array()[flags + i / 8] |= (byte) (0x80 >> (i % 8));
        }
        switch (types[i]) {
          case DOUBLE -> buffer.putDouble(rows.getDouble(i));
          case FLOAT -> buffer.putFloat(rows.getFloat(i));
          case LONG -> buffer.putLong(rows.getLong(i));
          default -> put(types[i], rows.getCell(i));
        }
      }
      if (buffer.position() >= BLOCK_BYTES) {
        sendBlocks();
      }
    }
    out.write(Base64.getEncoder().encode(Arrays.copyOf(buffer.array(), buffer.position())));
  }

  private void put(Type type, @Nullable Object cell) {
    switch (type) {
      case BOOLEAN -> buffer.put((byte) (cell == null ? '?' : (Boolean) cell ? 'T' : 'F'));
      case SHORT -> buffer.putShort(cell == null ? 0 : (Short) cell);
      case INT -> buffer.putInt(cell == null ? 0 : (Integer) cell);
      case POINT, CIRCLE -> {
        double[] given = cell == null ? new double[0] : (double[]) cell;
        for (int i = 0; i < (type == Type.POINT ? 2 : 3); i++) {
          buffer.putDouble(i < given.length ? given[i] : Double.NaN);
        }
      }
      default -> putCounted(type, cell == null ? "" : cell);
    }
  }

  private void putCounted(Type type, Object cell) {
    if (cell instanceof String text) {
      boolean wide = type == Type.UNICODE;
      byte[] bytes = text.getBytes(wide ? StandardCharsets.UTF_16BE : StandardCharsets.US_ASCII);
      reserve(bytes.length);
      buffer.putInt(wide ? bytes.length / 2 : bytes.length).put(bytes);
      return;
    }
    int length = Array.getLength(cell);
    reserve(length * Long.BYTES);
    buffer.putInt(length);
    for (int i = 0; i < length; i++) {
      switch (cell) {
        case short[] values -> buffer.putShort(values[i]);
        case int[] values -> buffer.putInt(values[i]);
        case long[] values -> buffer.putLong(values[i]);
        case float[] values -> buffer.putFloat(values[i]);
        default -> buffer.putDouble(Array.getDouble(cell, i));
      }
    }
  }

  /** Makes room for so many bytes beyond the most that a row's cells of fixed size can take. */
  private void reserve(int bytes) {
    int needed = bytes + types.length * (3 * Double.BYTES + 1);
    if (buffer.remaining() < needed) {
      buffer = ByteBuffer.allocate(2 * (buffer.position() + needed)).put(buffer.flip());
    }
  }

  private void sendBlocks() throws IOException {
    buffer.flip();
    while (buffer.remaining() >= BLOCK_BYTES) {
      buffer.get(block);
      Base64.getEncoder().encode(block, encoded);
      out.write(encoded);
    }
    buffer.compact();
  }
}
