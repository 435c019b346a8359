package org.subdwarf.catalogs.results;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.RowPermutedStarTable;
import uk.ac.starlink.table.RowStore;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.StoragePolicy;

/** Gathers results in any order and gives them back in the input's. Spills to disk when large. */
public final class ResultTable {
  private final RowStore store = StoragePolicy.ADAPTIVE.makeRowStore();
  private final long[] places;
  private long stored;
  private Funnel funnel;

  public ResultTable(int targets) throws IOException {
    places = new long[targets];
    Arrays.fill(places, -1);
    funnel = Funnel.of(targets);
    store.acceptMetadata(of(List.of()));
  }

  /** A few rows as a table. */
  public static StarTable of(List<StarRow> rows) {
    RowListStarTable table = new RowListStarTable(Column.infos().toArray(ColumnInfo[]::new));
    rows.forEach(row -> table.addRow(row.cells()));
    table.setName("subdwarf");
    return table;
  }

  /** Adds a row, unless its target already has one. */
  public void add(StarRow row) throws IOException {
    if (!has(row.index())) {
      places[row.index()] = stored++;
      store.acceptRow(row.cells());
      funnel = funnel.plus(row);
    }
  }

  public boolean has(int index) {
    return places[index] >= 0;
  }

  public Funnel funnel() {
    return funnel;
  }

  /** Ends the gathering. */
  public StarTable finish() throws IOException {
    store.endRows();
    return new RowPermutedStarTable(
        store.getStarTable(), LongStream.of(places).filter(place -> place >= 0).toArray());
  }
}
