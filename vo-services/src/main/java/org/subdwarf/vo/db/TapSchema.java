package org.subdwarf.vo.db;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.Names;
import org.subdwarf.vo.adql.TypedColumn;
import org.subdwarf.vo.db.TableDefinition.ForeignKey;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;

/** The tables that describe the tables (TAP 1.1, section 4). */
final class TapSchema {
  static final String NAME = "TAP_SCHEMA";

  private static final ColumnInfo UTYPE = text("utype", "Its place in a data model.");
  private static final ColumnInfo DESCRIPTION = text("description", "What it holds.");
  private static final ColumnInfo SCHEMA_NAME = text("schema_name", "The schema's name.");
  private static final ColumnInfo TABLE_NAME = text("table_name", "The table's name in queries.");
  private static final ColumnInfo KEY_ID = text("key_id", "The foreign key's name.");

  private static final TableDefinition SCHEMAS =
      new TableDefinition(
          NAME + ".schemas",
          "The schemas of this service.",
          List.of(
              SCHEMA_NAME, UTYPE, DESCRIPTION, number("schema_index", "The order to list it in.")),
          List.of());
  private static final TableDefinition TABLES =
      new TableDefinition(
          NAME + ".tables",
          "The tables of this service.",
          List.of(
              SCHEMA_NAME,
              TABLE_NAME,
              text("table_type", "Table or view."),
              UTYPE,
              DESCRIPTION,
              number("table_index", "The order to list it in.")),
          List.of(new ForeignKey("schema_name", SCHEMAS.name(), "schema_name")));
  private static final TableDefinition COLUMNS =
      new TableDefinition(
          NAME + ".columns",
          "The columns of this service's tables.",
          List.of(
              TABLE_NAME,
              text("column_name", "The column's name in queries."),
              text("datatype", "Its VOTable datatype."),
              text("arraysize", "Its VOTable arraysize."),
              text("xtype", "Its VOTable xtype."),
              number("size", "Its arraysize, where that is a number."),
              DESCRIPTION,
              UTYPE,
              text("unit", "Its unit."),
              text("ucd", "Its Unified Content Descriptor."),
              number("indexed", "1 if searches by it are quick."),
              number("principal", "1 if it is of general interest."),
              number("std", "1 if a standard defines it."),
              number("column_index", "The order to list it in.")),
          List.of(new ForeignKey("table_name", TABLES.name(), "table_name")));
  private static final TableDefinition KEYS =
      new TableDefinition(
          NAME + ".keys",
          "The foreign keys between this service's tables.",
          List.of(
              KEY_ID,
              text("from_table", "The table that refers."),
              text("target_table", "The table referred to."),
              DESCRIPTION,
              UTYPE),
          List.of(
              new ForeignKey("from_table", TABLES.name(), "table_name"),
              new ForeignKey("target_table", TABLES.name(), "table_name")));
  private static final TableDefinition KEY_COLUMNS =
      new TableDefinition(
          NAME + ".key_columns",
          "The columns of the foreign keys.",
          List.of(
              KEY_ID,
              text("from_column", "The column that refers."),
              text("target_column", "The column referred to.")),
          List.of(new ForeignKey("key_id", KEYS.name(), "key_id")));

  static final List<TableDefinition> DEFINITIONS =
      List.of(SCHEMAS, TABLES, COLUMNS, KEYS, KEY_COLUMNS);

  private TapSchema() {}

  /** The rows of each of the definitions, in their order. */
  static List<RowListStarTable> rows(List<StoredTable> stored) {
    List<RowListStarTable> all =
        DEFINITIONS.stream()
            .map(d -> new RowListStarTable(d.columns().toArray(ColumnInfo[]::new)))
            .toList();
    stored.stream()
        .map(StoredTable::schema)
        .distinct()
        .forEach(schema -> add(all.get(0), schema, null, null, (int) all.get(0).getRowCount()));
    for (StoredTable table : stored) {
      String name = table.table().name();
      add(
          all.get(1),
          table.schema(),
          name,
          "table",
          null,
          table.definition().description(),
          (int) all.get(1).getRowCount());
      int index = 0;
      for (TypedColumn column : table.table().columns()) {
        ColumnInfo info = column.info();
        String arraysize = column.arraysize();
        add(
            all.get(2),
            name,
            Names.identifier(column.name()),
            column.type().datatype(),
            arraysize,
            column.type().xtype(),
            arraysize == null || arraysize.equals("*") ? null : Integer.valueOf(arraysize),
            info.getDescription(),
            info.getUtype(),
            info.getUnitString(),
            info.getUCD(),
            table.indexed(column) ? 1 : 0,
            1,
            table.standard() ? 1 : 0,
            index++);
      }
      for (StoredTable.Key key : table.keys()) {
        add(all.get(3), key.id(), name, key.targetTable(), null, null);
        add(all.get(4), key.id(), key.column(), key.targetColumn());
      }
    }
    return all;
  }

  private static void add(RowListStarTable table, @Nullable Object... row) {
    table.addRow(row);
  }

  private static ColumnInfo text(String name, String description) {
    return new ColumnInfo(name, String.class, description);
  }

  private static ColumnInfo number(String name, String description) {
    return new ColumnInfo(name, Integer.class, description);
  }
}
