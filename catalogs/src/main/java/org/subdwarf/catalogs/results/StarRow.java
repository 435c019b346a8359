package org.subdwarf.catalogs.results;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.model.stamp.Status;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/** One row of results. A column that its table lacks reads as missing. */
public final class StarRow {
  private final Object[] cells;

  /** Wraps the cells of every {@link Column}, in order. */
  public StarRow(Object[] cells) {
    this.cells = cells;
  }

  /** Reads the rows of a table that has some or all of the columns, in any order. */
  public static List<StarRow> allOf(StarTable table) throws IOException {
    List<StarRow> rows = new ArrayList<>();
    forEach(table, rows::add);
    return rows;
  }

  /** Receives rows. */
  public interface Sink {
    void accept(StarRow row) throws IOException;
  }

  public static void forEach(StarTable table, Sink sink) throws IOException {
    List<String> names = Stream.of(Tables.getColumnInfos(table)).map(ColumnInfo::getName).toList();
    int[] places =
        Stream.of(Column.values()).mapToInt(column -> names.indexOf(column.key())).toArray();
    try (RowSequence rows = table.getRowSequence()) {
      while (rows.next()) {
        Object[] row = rows.getRow();
        Object[] cells = new Object[places.length];
        for (int i = 0; i < places.length; i++) {
          if (places[i] >= 0 && !Tables.isBlank(row[places[i]])) {
            cells[i] = row[places[i]];
          }
        }
        sink.accept(new StarRow(cells));
      }
    }
  }

  public Object[] cells() {
    return cells;
  }

  public @Nullable Object value(Column column) {
    return cells[column.ordinal()];
  }

  /** Empty where missing. Long ids keep every digit. */
  public String text(Column column) {
    return Objects.toString(value(column), "");
  }

  /** NaN where missing. */
  public double number(Column column) {
    return value(column) instanceof Number number ? number.doubleValue() : Double.NaN;
  }

  public boolean is(Column column) {
    return Boolean.TRUE.equals(value(column));
  }

  /** The star's place among its run's targets, from 0. */
  public int index() {
    return (int) number(Column.INPUT_ROW) - 1;
  }

  public Status status() {
    return Status.valueOf(text(Column.STATUS).toUpperCase(Locale.ROOT));
  }

  /** The cell of {@link Column#FLAGS} that holds these. */
  public static @Nullable String flagsCell(Set<Flag> flags) {
    return flags.isEmpty() ? null : flags.stream().map(Flag::key).collect(Collectors.joining(","));
  }

  public List<Flag> flags() {
    List<String> keys = List.of(text(Column.FLAGS).split(","));
    return Stream.of(Flag.values()).filter(flag -> keys.contains(flag.key())).toList();
  }

  public boolean hasNovelty(Novelty.Kind kind) {
    return kind.key().equals(value(Column.NOVELTY));
  }

  /** Whether its novelty is unchecked because some catalogue did not answer. */
  public boolean missedCatalogue() {
    return hasNovelty(Novelty.Kind.UNCHECKED) && value(Column.NOVELTY_SOURCE) != null;
  }

  /** An unchecked row, as it would have been had the catalogues said this. */
  public StarRow checked(Novelty novelty) {
    List<@Nullable Object> changed = new ArrayList<>(Arrays.asList(cells));
    changed.set(Column.NOVELTY.ordinal(), novelty.kind().key());
    changed.set(Column.NOVELTY_SOURCE.ordinal(), novelty.source());
    changed.set(Column.KNOWN_TYPE.ordinal(), novelty.knownType());
    changed.set(
        Column.HIGH_CONFIDENCE.ordinal(),
        is(Column.HIGH_CONFIDENCE) && novelty.allowsHighConfidence());
    return new StarRow(changed.toArray());
  }

  public Astrometry astrometry() {
    return new Astrometry(
        number(Column.PARALLAX),
        number(Column.PARALLAX_ERROR),
        number(Column.PHOT_G_MEAN_MAG),
        number(Column.RUWE));
  }
}
