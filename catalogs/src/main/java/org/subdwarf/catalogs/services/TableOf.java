package org.subdwarf.catalogs.services;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.StarTable;

/** Builds a small table from a list, a column at a time. */
public final class TableOf<T> {
  private final List<T> items;
  private final List<ColumnInfo> columns = new ArrayList<>();
  private final List<Function<T, ? extends @Nullable Object>> cells = new ArrayList<>();

  public TableOf(List<T> items) {
    this.items = items;
  }

  public <V> TableOf<T> column(String name, Class<V> type, Function<T, @Nullable V> cell) {
    columns.add(new ColumnInfo(name, type, null));
    cells.add(cell);
    return this;
  }

  /** A column of numbers, in which NaN becomes null. */
  public TableOf<T> number(String name, @Nullable String unit, ToDoubleFunction<T> cell) {
    column(
        name,
        Double.class,
        item -> {
          double value = cell.applyAsDouble(item);
          return Double.isNaN(value) ? null : value;
        });
    columns.getLast().setUnitString(unit);
    return this;
  }

  /** The table's main position. */
  public TableOf<T> position(String ra, String dec, Function<T, SkyPosition> cell) {
    number(ra, "deg", item -> cell.apply(item).raDeg());
    columns.getLast().setUCD("pos.eq.ra;meta.main");
    number(dec, "deg", item -> cell.apply(item).decDeg());
    columns.getLast().setUCD("pos.eq.dec;meta.main");
    return this;
  }

  /** Gaia's values, under Gaia's names. */
  public TableOf<T> gaia(Function<T, GaiaSource> source) {
    Function<T, Astrometry> astrometry = source.andThen(GaiaSource::astrometry);
    return column("source_id", Long.class, item -> source.apply(item).sourceId())
        .number("parallax", "mas", item -> astrometry.apply(item).parallaxMas())
        .number("parallax_error", "mas", item -> astrometry.apply(item).parallaxErrorMas())
        .number("ruwe", null, item -> astrometry.apply(item).ruwe())
        .number("pmra", "mas/yr", item -> source.apply(item).pmRaMasYr())
        .number("pmdec", "mas/yr", item -> source.apply(item).pmDecMasYr())
        .number("phot_g_mean_mag", "mag", item -> astrometry.apply(item).gMag())
        .number("bp_rp", "mag", item -> source.apply(item).bpRp());
  }

  public StarTable build() {
    RowListStarTable table = new RowListStarTable(columns.toArray(ColumnInfo[]::new));
    for (T item : items) {
      table.addRow(cells.stream().map(cell -> cell.apply(item)).toArray());
    }
    return table;
  }
}
