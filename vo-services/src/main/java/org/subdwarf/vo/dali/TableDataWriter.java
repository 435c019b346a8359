package org.subdwarf.vo.dali;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import uk.ac.starlink.table.RowSequence;

/** Writes rows as TABLEDATA (VOTable 1.4, section 5.1). */
public final class TableDataWriter {
  private TableDataWriter() {}

  public static void write(RowSequence rows, OutputStream stream) throws IOException {
    var out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), 1 << 16);
    while (rows.next()) {
      out.write("<TR>");
      for (Object cell : rows.getRow()) {
        out.write("<TD>");
        out.write(text(cell));
        out.write("</TD>");
      }
      out.write("</TR>\n");
    }
    out.flush();
  }

  private static String text(@Nullable Object cell) {
    return switch (cell) {
      case null -> "";
      case Boolean truth -> truth ? "T" : "F";
      case Number n when Double.isInfinite(n.doubleValue()) ->
          n.doubleValue() > 0 ? "+Inf" : "-Inf";
      case Number number -> number.toString();
      case String string -> Xml.escape(string);
      default ->
          IntStream.range(0, Array.getLength(cell))
              .mapToObj(i -> text(Array.get(cell, i)))
              .collect(Collectors.joining(" "));
    };
  }
}
