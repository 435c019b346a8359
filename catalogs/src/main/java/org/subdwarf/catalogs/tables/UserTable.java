package org.subdwarf.catalogs.tables;

import java.util.List;
import org.subdwarf.catalogs.star.Target;
import uk.ac.starlink.table.StarTable;

/**
 * A user's table and the star that each of its rows names. A bad row is a failed target.
 *
 * @param table the user's columns, unchanged, with random access
 */
public record UserTable(StarTable table, List<Target> targets) {
  /** Finds the stars in a table; throws InputException if no columns identify them. */
  public static UserTable of(StarTable table, ColumnChoice choice) {
    throw new UnsupportedOperationException();
  }

  /** Like {@link #of}, for a cube's table, which need not identify its stars. */
  public static UserTable describingStamps(StarTable table, ColumnChoice choice) {
    throw new UnsupportedOperationException();
  }

  /** Reads pasted text: a table with a header, or one name, Gaia id or position on each line. */
  public static UserTable ofText(String text) {
    throw new UnsupportedOperationException();
  }
}
