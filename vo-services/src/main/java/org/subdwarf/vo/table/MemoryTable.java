package org.subdwarf.vo.table;

import java.io.IOException;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RandomStarTable;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.TableFormatException;
import uk.ac.starlink.table.Tables;

/**
 * A table held by column, with numbers unboxed, that grows only as far as its limits allow. Once
 * filled, it is safe for many readers.
 */
public final class MemoryTable extends RandomStarTable {
  private static final int OBJECT_OVERHEAD_BYTES = 40;

  private final List<Column> columns = new ArrayList<>();
  private final TableLimits limits;
  private int rowCount;
  private long bytes;

  public MemoryTable(List<ColumnInfo> infos, TableLimits limits) throws TableFormatException {
    limits.checkColumns(infos.size());
    this.limits = limits;
    infos.forEach(info -> columns.add(new Column(new ColumnInfo(info))));
  }

  /** An empty table with the columns, name and parameters of another. */
  static MemoryTable like(StarTable template, TableLimits limits) throws TableFormatException {

    MemoryTable table = new MemoryTable(List.of(Tables.getColumnInfos(template)), limits);
    table.setName(template.getName());
    table.getParameters().addAll(template.getParameters());
    return table;
  }

  public static MemoryTable copyOf(StarTable source, TableLimits limits) throws IOException {
    limits.checkRows(source.getRowCount());
    MemoryTable table = like(source, limits);
    try (RowSequence rows = source.getRowSequence()) {
      while (rows.next()) {
        table.add(rows.getRow());
      }
    }
    return table;
  }

  /** Appends a row, whose cells are null or of their columns' classes. */
  public void add(@Nullable Object[] row) throws TableFormatException {
    limits.checkRows(rowCount + 1L);
    for (int i = 0; i < columns.size(); i++) {
      bytes += columns.get(i).set(rowCount, row[i]);
    }
    limits.checkMemory(bytes);
    rowCount++;
  }

  /** Makes numbers of a column of unsigned 64-bit integers, which is read as text, if all fit. */
  void makeSigned(int index) {
    Column text = columns.get(index);
    ColumnInfo info = new ColumnInfo(text.info);
    info.setContentClass(Long.class);
    info.setElementSize(-1);
    info.setAuxData(new ArrayList<>());
    Column numbers = new Column(info);
    for (int row = 0; row < rowCount; row++) {
      Object cell = text.get(row);
      BigInteger number = Tables.isBlank(cell) ? null : new BigInteger(String.valueOf(cell));
      if (number != null && number.bitLength() >= Long.SIZE) {
        return;
      }
      numbers.set(row, number);
    }
    columns.set(index, numbers);
  }

  @Override
  public long getRowCount() {
    return rowCount;
  }

  @Override
  public int getColumnCount() {
    return columns.size();
  }

  @Override
  public ColumnInfo getColumnInfo(int column) {
    return columns.get(column).info;
  }

  @Override
  public @Nullable Object getCell(long row, int column) {
    return columns.get(column).get((int) Objects.checkIndex(row, rowCount));
  }

  private static final class Column {
    private final ColumnInfo info;
    private final Class<?> type;
    private final boolean unboxed;
    private final BitSet present = new BitSet();
    private final List<@Nullable Object> objects = new ArrayList<>();
    private long[] bits = new long[16];

    Column(ColumnInfo info) {
      this.info = info;
      type = info.getContentClass();
      unboxed = Set.of(Double.class, Float.class, Long.class, Integer.class).contains(type);
    }

    /** Returns about how many bytes the cell takes. */
    long set(int row, @Nullable Object cell) {
      if (!unboxed) {
        objects.add(cell);
        return Integer.BYTES + size(cell);
      }
      if (row == bits.length) {
        bits = Arrays.copyOf(bits, row + row / 4 + 16);
      }
      if (cell instanceof Number number) {
        present.set(row);
        bits[row] =
            type == Double.class || type == Float.class
                ? Double.doubleToRawLongBits(number.doubleValue())
                : number.longValue();
      }
      return Long.BYTES;
    }

    @Nullable Object get(int row) {
      if (!unboxed) {
        return objects.get(row);
      } else if (!present.get(row)) {
        return null;
      } else if (type == Double.class) {
        return Double.longBitsToDouble(bits[row]);
      } else if (type == Float.class) {
        return (float) Double.longBitsToDouble(bits[row]);
      } else if (type == Integer.class) {
        return (int) bits[row];
      }
      return bits[row];
    }

    private static long size(@Nullable Object cell) {
      if (cell instanceof String text) {
        return OBJECT_OVERHEAD_BYTES + text.length();
      } else if (cell instanceof Object[] items) {
        return Stream.of(items).mapToLong(item -> Integer.BYTES + size(item)).sum();
      } else if (cell != null && cell.getClass().isArray()) {
        return OBJECT_OVERHEAD_BYTES + (long) Long.BYTES * Array.getLength(cell);
      }
      return 0;
    }
  }
}
