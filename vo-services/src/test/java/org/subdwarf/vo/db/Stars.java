package org.subdwarf.vo.db;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/** Small tables to query. */
public final class Stars {
  public static final long GAIA_ID = 4583627001381815936L;

  private Stars() {}

  public static ColumnInfo column(String name, Class<?> type, String unit, String ucd) {
    var info = new ColumnInfo(name, type, "The " + name + ".");
    info.setUnitString(unit);
    info.setUCD(ucd);
    return info;
  }

  /** An empty table of id, ra, dec and any further columns. */
  public static RowListStarTable positions(ColumnInfo... more) {
    return new RowListStarTable(
        Stream.concat(
                Stream.of(
                    column("id", Long.class, null, "meta.id;meta.main"),
                    column("ra", Double.class, "deg", TableDefinition.MAIN_RA),
                    column("dec", Double.class, "deg", TableDefinition.MAIN_DEC)),
                Stream.of(more))
            .toArray(ColumnInfo[]::new));
  }

  public static void put(Database database, String name, StarTable rows) throws IOException {
    database.put(
        new TableDefinition(name, "For tests.", List.of(Tables.getColumnInfos(rows)), List.of()),
        rows);
  }

  /** With sky.stars (4 rows), sky.notes (3 rows) and "V/154/sdss16" (1 row). */
  public static Database database() throws IOException {
    var database = new Database(List.of(), new QueryLimits(Duration.ofSeconds(60), 512 << 20));
    var stars =
        positions(
            column("name", String.class, null, null),
            column("mag", Float.class, "mag", "phot.mag"),
            column("hot", Boolean.class, null, null),
            column("source_id", Long.class, null, "meta.id"));
    stars.addRow(new Object[] {1L, 10.0, 20.0, "Feige 34", 11.5f, true, GAIA_ID});
    stars.addRow(new Object[] {2L, 359.9, -5.0, "α <b>&'", 15.25f, false, GAIA_ID + 1});
    stars.addRow(new Object[] {3L, 0.1, -5.0, null, Float.NaN, null, null});
    stars.addRow(new Object[] {4L, 180.0, 89.9, "PG 1%_", 15.25f, true, 7L});
    put(database, "sky.stars", stars);
    var notes =
        new RowListStarTable(
            new ColumnInfo[] {
              column("id", Integer.class, null, null), column("size", Short.class, null, null)
            });
    notes.addRow(new Object[] {1, (short) 5});
    notes.addRow(new Object[] {1, (short) 6});
    notes.addRow(new Object[] {9, null});
    database.put(
        new TableDefinition(
            "sky.notes", "Notes on the stars.", List.of(Tables.getColumnInfos(notes)), List.of()),
        notes);
    var sdss =
        new RowListStarTable(
            Stream.of("upmag", "uPmag", "mode")
                .map(n -> column(n, Integer.class, null, null))
                .toArray(ColumnInfo[]::new));
    sdss.addRow(new Object[] {1, 2, 3});
    put(database, "\"V/154/sdss16\"", sdss);
    return database;
  }

  /** The rows as text: cells joined by commas, rows by semicolons. */
  public static String text(StarTable table) throws IOException {
    var rows = new StringJoiner(";");
    try (RowSequence sequence = table.getRowSequence()) {
      while (sequence.next()) {
        String row = Arrays.deepToString(sequence.getRow());
        rows.add(row.substring(1, row.length() - 1).replace(", ", ","));
      }
    }
    return rows.toString();
  }
}
