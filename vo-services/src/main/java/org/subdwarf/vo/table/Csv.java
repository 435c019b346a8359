package org.subdwarf.vo.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.DefaultValueInfo;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;
import uk.ac.starlink.table.ValueInfo;

/** Delimited text in which a spreadsheet finds no formula. */
public final class Csv {
  /**
   * On a column of doubles that was read from text: the fewest decimals that any cell had. Cells
   * are padded to it and never rounded, so that 18.50 comes back as 18.50.
   */
  public static final ValueInfo MIN_DECIMALS =
      new DefaultValueInfo("Decimals", Integer.class, "Fewest decimals as first written");

  private static final Pattern NUMBER_OR_ANGLE =
      Pattern.compile(
          "-+|\\+|[+-](\\d+[.,]?\\d*|\\.\\d+)([eE][+-]?\\d+)?"
              + "|[+-]\\d{1,3}([: dhm°'′] ?\\d{1,2}([.,]\\d*)?){1,2}[ms'\"′″]?");

  private record Quoting(int columns) implements QuoteStrategy {
    /** A spreadsheet may split at these, whatever the file's own separator is. */
    @Override
    public boolean quoteValue(int line, int field, String value) {
      return value.indexOf(';') >= 0 || value.indexOf('\t') >= 0;
    }

    /** Readers skip an empty line. */
    @Override
    public boolean quoteEmpty(int line, int field) {
      return columns == 1;
    }
  }

  private Csv() {}

  static void write(StarTable table, char separator, OutputStream out) throws IOException {
    ColumnInfo[] infos = Tables.getColumnInfos(table);
    int[] decimals = new int[infos.length];
    String[] texts = new String[infos.length];
    for (int i = 0; i < infos.length; i++) {
      decimals[i] =
          Objects.requireNonNullElse(infos[i].getAuxDatumValue(MIN_DECIMALS, Integer.class), -1);
      texts[i] = inert(infos[i].getName());
    }
    try (RowSequence rows = table.getRowSequence()) {
      CsvWriter writer =
          CsvWriter.builder()
              .fieldSeparator(separator)
              .lineDelimiter(LineDelimiter.LF)
              .quoteStrategy(new Quoting(infos.length))
              .build(out);
      writer.writeRecord(texts);
      while (rows.next()) {
        Object[] row = rows.getRow();
        for (int i = 0; i < texts.length; i++) {
          texts[i] = text(row[i], decimals[i]);
        }
        writer.writeRecord(texts);
      }
      writer.flush();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** Puts an apostrophe before text that a spreadsheet would take for a formula. */
  public static String inert(String text) {
    String start = text.stripLeading();
    boolean formula = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0;
    return formula && !NUMBER_OR_ANGLE.matcher(text.strip()).matches() ? "'" + text : text;
  }

  private static String text(@Nullable Object cell, int decimals) {
    return switch (cell) {
      case null -> "";
      case Double value when value.isNaN() -> "";
      case Float value when value.isNaN() -> "";
      case Double value when decimals >= 0 && !value.isInfinite() -> {
        BigDecimal exact = BigDecimal.valueOf(value).stripTrailingZeros();
        String sign = value.equals(-0.0) ? "-" : "";
        yield sign + exact.setScale(Math.max(decimals, exact.scale())).toPlainString();
      }
      case Number value -> value.toString();
      case Character value when value == 0 -> "";
      case Object array when array.getClass().isArray() ->
          IntStream.range(0, Array.getLength(array))
              .mapToObj(i -> String.valueOf(Array.get(array, i)))
              .collect(Collectors.joining(", ", "[", "]"));
      default -> inert(cell.toString());
    };
  }
}
