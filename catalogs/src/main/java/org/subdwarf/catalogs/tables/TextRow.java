package org.subdwarf.catalogs.tables;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line of delimited text that is not blank, with nothing around its cells.
 *
 * @param line where it starts, counting from 1
 * @param runsOn whether its last cell holds a line's end, as when a quote is never closed
 */
record TextRow(long line, List<String> cells, boolean comment, boolean runsOn) {
  /** Stands for any run of spaces. */
  static final char SPACES = ' ';

  /** Leaves each line whole. */
  static final char NO_SEPARATOR = '\u001F';

  private static final String CODE_FENCE = "```";
  private static final int LONGEST_BOM = 4;
  private static final int MAX_ROW_CHARS = 1 << 22;
  private static final Pattern RULE = Pattern.compile("[-=+|: ]*(---|===)[-=+|: ]*");

  /** What follows the # of a formula that failed, such as #N/A, #DIV/0! or a German #WERT!. */
  private static final Pattern FORMULA_ERROR =
      Pattern.compile("(N/[AD]|NV|[¡¿]?[A-Z/0]+[!?])([\t;|,].*)?");

  /** The stream must be closed. It throws CsvParseException at a misplaced quote. */
  static Stream<TextRow> read(Path file, char separator) throws IOException {
    CsvRecordHandler handler =
        CsvRecordHandler.of(
            limits -> limits.maxFieldSize(MAX_ROW_CHARS).maxRecordSize(MAX_ROW_CHARS));
    return reader(separator)
        .commentStrategy(CommentStrategy.READ)

        // FastCSV pads a file that is shorter than the longest byte-order mark with zeros.
        .detectBomHeader(Files.size(file) >= LONGEST_BOM)
        .maxBufferSize(MAX_ROW_CHARS)
        .build(handler, file)
        .stream()
        .map(record -> of(record, separator))
        .filter(row -> row.filled() > 0 && !row.cell(0).startsWith(CODE_FENCE));
  }

  private static CsvReader.CsvReaderBuilder reader(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .trimWhitespacesAroundQuotes(separator == ',' || separator == ';');
  }

  private static TextRow of(CsvRecord record, char separator) {
    List<String> fields = record.getFields();
    if (record.isComment() && FORMULA_ERROR.matcher(fields.getFirst()).matches()) {
      CsvRecord row = reader(separator).ofSingleCsvRecord("#" + fields.getFirst());
      return new TextRow(record.getStartingLineNumber(), of(row, separator).cells(), false, false);
    }
    if (record.isComment()) {
      // It may be the header, as NumPy writes it.
      fields =
          List.of(fields.getFirst().replace("\"", "").split(Pattern.quote("" + separator), -1));
    }
    List<String> cells = new ArrayList<>(fields.size());
    for (String field : fields) {
      if (separator != SPACES || !field.isBlank()) {
        cells.add(field.strip());
      }
    }
    return new TextRow(
        record.getStartingLineNumber(), cells, record.isComment(), fields.getLast().contains("\n"));
  }

  int width() {
    return cells.size();
  }

  int filled() {
    return count(cell -> !cell.isEmpty());
  }

  /** How many cells are numbers or angles. */
  int numbers() {
    return count(
        cell -> Cells.isNumber(Cells.tidy(cell)) || Angles.isSexagesimal(Cells.tidy(cell)));
  }

  /** Whether this is a line of dashes under a header. */
  boolean isRule() {
    return cells.stream().allMatch(cell -> cell.isEmpty() || "-=+:".indexOf(cell.charAt(0)) >= 0)
        && RULE.matcher(String.join(" ", cells)).matches();
  }

  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  int count(Predicate<String> test) {
    int count = 0;
    for (String cell : cells) {
      count += test.test(cell) ? 1 : 0;
    }
    return count;
  }
}
