package org.subdwarf.vo.db;

import java.util.List;
import org.subdwarf.vo.adql.Names;
import org.subdwarf.vo.adql.Table;
import org.subdwarf.vo.adql.TypedColumn;

/** A table in the database, with what TAP_SCHEMA and VOSI say of it. */
public record StoredTable(TableDefinition definition, Table table) {
  /** VODataService's name for the schema of tables that have none. */
  private static final String NO_SCHEMA = "default";

  /** A foreign key, with its names as ADQL spells them. */
  public record Key(String id, String column, String targetTable, String targetColumn) {}

  public String schema() {
    List<String> path = table.path();
    return path.size() == 1 ? NO_SCHEMA : Names.identifier(path.getFirst());
  }

  /** Whether a standard defines the table. */
  public boolean standard() {
    return schema().equals(TapSchema.NAME);
  }

  /** Whether cones and cross-matches on this column are quick. */
  public boolean indexed(TypedColumn column) {
    String ucd = column.info().getUCD();
    return TableDefinition.MAIN_RA.equals(ucd) || TableDefinition.MAIN_DEC.equals(ucd);
  }

  public List<Key> keys() {
    return definition.keys().stream()
        .map(key ->
            new Key(
                String.join(".", table.path()) + "." + key.column(),
                Names.identifier(key.column()),
                Names.join(Names.split(key.targetTable())),
                Names.identifier(key.targetColumn())))
        .toList();
  }
}
