package org.subdwarf.vo.db;

import java.util.List;
import uk.ac.starlink.table.ColumnInfo;

/**
 * A table as TAP_SCHEMA describes it. Columns with the UCDs {@code pos.eq.ra;meta.main} and {@code
 * pos.eq.dec;meta.main} are its position, by which cones and cross-matches are sped up.
 *
 * @param name as ADQL spells it: {@code schema.table}, or a delimited identifier
 */
public record TableDefinition(
    String name, String description, List<ColumnInfo> columns, List<ForeignKey> keys) {
  public static final String MAIN_RA = "pos.eq.ra;meta.main";
  public static final String MAIN_DEC = "pos.eq.dec;meta.main";

  /** A column that refers to one of another table. */
  public record ForeignKey(String column, String targetTable, String targetColumn) {}
}
