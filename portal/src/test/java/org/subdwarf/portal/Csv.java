package org.subdwarf.portal;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Reads the product's CSV output as an outside program would. */
public final class Csv {
  private Csv() {}

  public static List<Map<String, String>> rows(Path file) throws IOException {
    return rows(Files.readString(file));
  }

  public static List<Map<String, String>> rows(String text) {
    return CsvReader.builder().ofNamedCsvRecord(text).stream()
        .map(row -> row.getFieldsAsMap())
        .toList();
  }
}
