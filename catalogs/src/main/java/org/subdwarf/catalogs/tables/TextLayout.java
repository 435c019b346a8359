package org.subdwarf.catalogs.tables;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a text file is laid out: its separator, and which of its first lines is the header.
 *
 * @param names the header's cells; none if the file has no header
 * @param units as the line under the header gives them, if it does
 * @param firstLine where the rows start
 */
record TextLayout(char separator, List<String> names, List<String> units, long firstLine) {
  /** Likeliest first: a comma can be a decimal mark, and a space part of a name. */
  private static final String SEPARATORS = "\t;|, ";

  private static final int SAMPLE_ROWS = 60;
  private static final int MAX_COMMENT_LINES = 5_000;

  /** A line that could be the header, and the evidence for it. */
  private record Header(
      char separator, TextRow row, List<TextRow> below, int knownNames, int fitting) {
    static final Comparator<Header> LIKELIER =
        Comparator.comparingInt(Header::knownNames)
            .thenComparing(header -> header.row().width() > 1)
            .thenComparing(header -> header.separator() != TextRow.SPACES)
            .thenComparing(header -> !header.row().comment())
            .thenComparingInt(Header::fitting);
  }

  static TextLayout of(Path file) throws IOException {
    Header best = null;
    TextLayout headerless = new TextLayout(TextRow.NO_SEPARATOR, List.of(), List.of(), 0);
    for (char separator : SEPARATORS.toCharArray()) {
      List<TextRow> sample = sample(file, separator);
      Header header = header(sample, separator);
      if (header != null && (best == null || Header.LIKELIER.compare(header, best) > 0)) {
        best = header;
      }
      if (headerless.separator() == TextRow.NO_SEPARATOR && isGrid(sample, separator)) {
        headerless = new TextLayout(separator, List.of(), List.of(), 0);
      }
    }
    return best == null ? headerless : under(best);
  }

  /** Whether a line is one of the table's rows. */
  boolean holds(TextRow row) {
    return row.line() >= firstLine && !row.comment() && !row.cells().equals(names) && !row.isRule();
  }

  private static List<TextRow> sample(Path file, char separator) throws IOException {
    List<TextRow> sample = new ArrayList<>();
    try (Stream<TextRow> all = TextRow.read(file, separator)) {
      Iterator<TextRow> rows = all.limit(MAX_COMMENT_LINES).iterator();
      for (int taken = 0; taken < SAMPLE_ROWS && rows.hasNext(); ) {
        TextRow row = rows.next();
        if (row.comment()
            && !sample.isEmpty()
            && sample.getLast().comment()
            && sample.getLast().count(Quantity::isKnownName) < 2) {
          sample.removeLast();
        }
        sample.add(row);
        taken += row.comment() ? 0 : 1;
      }
      return sample;
    } catch (CsvParseException e) {
      // Either this is not the separator, or reading the rows will report the fault.
      return sample;
    }
  }

  private static @Nullable Header header(List<TextRow> sample, char separator) {
    Header best = null;
    for (int i = 0; i < sample.size(); i++) {
      TextRow row = sample.get(i);
      if (best != null
          && !row.comment()
          && row.width() == best.row().width()
          && row.numbers() > 0
          && best.knownNames() > 1) {
        break;
      }
      List<TextRow> below =
          sample.subList(i + 1, sample.size()).stream().filter(next -> !next.comment()).toList();
      int fitting = (int) below.stream().filter(next -> fits(next, row, separator)).count();
      Header header = new Header(separator, row, below, row.count(Quantity::isKnownName), fitting);
      boolean afterRows =
          sample.subList(0, i).stream()
                  .filter(above -> !above.comment() && above.width() == row.width())
                  .filter(above -> above.numbers() > 0 && above.filled() * 2 > above.width())
                  .count()
              > (header.knownNames() > 1 ? 5 : 0);
      if (!afterRows
          && isPlausible(header)
          && (best == null || Header.LIKELIER.compare(header, best) > 0)) {
        best = header;
      }
    }
    return best;
  }

  private static boolean fits(TextRow row, TextRow header, char separator) {
    if (row.width() == header.width() || separator == TextRow.SPACES) {
      return row.width() == header.width();
    }
    // Empty cells at the end of a line come and go.
    return row.width() > 1
        && IntStream.range(header.width(), row.width()).allMatch(i -> row.cell(i).isEmpty());
  }

  private static boolean isPlausible(Header header) {
    TextRow row = header.row();
    boolean fitsRows = header.fitting() * 2 >= header.below().size();
    if (header.knownNames() > 1) {
      return fitsRows || (header.separator() != TextRow.SPACES && !row.comment());
    } else if (!fitsRows || row.isRule() || row.numbers() * 2 >= row.filled()) {
      return false;
    } else if (header.knownNames() == 1) {
      return row.width() == 1 || header.separator() != TextRow.SPACES || hasNumbersBelow(header);
    }
    return !row.comment()
        && row.numbers() == 0
        && row.width() > 1
        && row.filled() * 2 >= row.width()
        && (header.separator() != TextRow.SPACES || hasNumbersBelow(header));
  }

  private static boolean hasNumbersBelow(Header header) {
    return !header.below().isEmpty() && header.below().getFirst().numbers() > 1;
  }

  /** Whether lines without a header have more in them than one star each. */
  private static boolean isGrid(List<TextRow> sample, char separator) {
    List<TextRow> rows = sample.stream().filter(row -> !row.comment()).toList();
    return !rows.isEmpty()
        && rows.stream().allMatch(row -> row.width() == rows.getFirst().width() && row.width() > 2)
        && rows.stream().allMatch(row -> separator != TextRow.SPACES || row.numbers() > 2)
        && rows.stream()
            .allMatch(row ->
                StarQuery.parseRow(String.join("" + separator, row.cells())).position() == null);
  }

  private static TextLayout under(Header header) {
    List<TextRow> below = header.below();
    boolean hasUnits =
        !below.isEmpty()
            && below.getFirst().numbers() == 0
            && !below.getFirst().isRule()
            && ((below.size() > 1 && below.get(1).isRule())
                || below.getFirst().count(TextLayout::isAngleUnit) > 1
                || below.getFirst().count(cell -> !cell.matches("-*|mag")) == 0);
    return new TextLayout(
        header.separator(),
        header.row().cells(),
        hasUnits ? below.getFirst().cells().stream().map(TextLayout::bare).toList() : List.of(),
        (hasUnits ? below.getFirst() : header.row()).line() + 1);
  }

  private static boolean isAngleUnit(String cell) {
    return !Double.isNaN(Angles.unitDeg(bare(cell))) || bare(cell).matches("[hd]+:?m+:?s+");
  }

  private static String bare(String unit) {
    return unit.matches("-+") ? "" : unit.replaceFirst("^[(\\[](.*)[)\\]]$", "$1");
  }
}
