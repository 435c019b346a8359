package org.subdwarf.topcat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongPredicate;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.votable.DataFormat;
import uk.ac.starlink.votable.VOTableWriter;

/** The rows to classify, with only the columns that the classifier needs. */
final class Request {
  /** The first column: each row's index in the user's table, whatever its sort order. */
  static final String ROW_COLUMN = "subdwarf_row";

  private static final int MAX_ROWS = 1_000_000;
  private static final List<String> FRAME_COLUMNS = Arrays.asList("run", "camcol", "field");

  /** These tell the classifier if the ids are of an earlier release than DR3. */
  private static final List<String> RELEASE_COLUMNS = Arrays.asList("designation", "DR2Name");

  final String name;
  final StarTable table;

  private Request(String name, StarTable table) {
    this.name = name;
    this.table = table;
  }

  /** Copies the rows, which may take a while. */
  static Request of(
      String name,
      StarTable source,
      LongPredicate subset,
      List<Integer> visible,
      Map<Role, Integer> roles)
      throws IOException, InterruptedException {
    boolean hasPosition = roles.containsKey(Role.RA) && roles.containsKey(Role.DEC);
    if (!hasPosition && !roles.containsKey(Role.SOURCE_ID) && !roles.containsKey(Role.NAME)) {
      throw new IOException("Choose the RA and Dec columns, or else the Gaia id or the name.");
    }
    List<ColumnInfo> infos = new ArrayList<>();
    List<Integer> columns = new ArrayList<>(roles.values());
    infos.add(new ColumnInfo(ROW_COLUMN, Long.class, null));
    roles.forEach((role, column) -> infos.add(role.mark(source.getColumnInfo(column))));
    for (int i : visible) {
      ColumnInfo info = source.getColumnInfo(i);
      if (FRAME_COLUMNS.contains(info.getName().toLowerCase(Locale.ROOT))
          || (roles.containsKey(Role.SOURCE_ID) && RELEASE_COLUMNS.contains(info.getName()))) {
        infos.add(new ColumnInfo(info.getName(), info.getContentClass(), null));
        columns.add(i);
      }
    }
    RowListStarTable table = new RowListStarTable(infos.toArray(new ColumnInfo[0]));
    for (long row = 0; row < source.getRowCount(); row++) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      if (subset.test(row)) {
        if (table.getRowCount() == MAX_ROWS) {
          throw new IOException("The subset has over a million rows. Choose a smaller one.");
        }
        Object[] cells = new Object[infos.size()];
        cells[0] = row;
        for (int i = 0; i < columns.size(); i++) {
          cells[i + 1] = source.getCell(row, columns.get(i));
        }
        table.addRow(cells);
      }
    }
    if (table.getRowCount() == 0) {
      throw new IOException("The subset has no rows.");
    }
    return new Request(name, table);
  }

  byte[] toVoTable() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new VOTableWriter(DataFormat.TABLEDATA, true).writeStarTable(table, out);
    return out.toByteArray();
  }
}
