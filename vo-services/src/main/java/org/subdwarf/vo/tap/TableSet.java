package org.subdwarf.vo.tap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.subdwarf.vo.adql.Names;
import org.subdwarf.vo.adql.TypedColumn;
import org.subdwarf.vo.dali.Xml;
import org.subdwarf.vo.db.StoredTable;
import uk.ac.starlink.table.ColumnInfo;

/** The tables and their columns, as VODataService describes them. */
public final class TableSet {
  private TableSet() {}

  /** Adds the schema elements, with or without the tables' columns and keys. */
  public static Xml write(Xml xml, List<StoredTable> tables, boolean detailed) {
    tables.stream()
        .collect(
            Collectors.groupingBy(StoredTable::schema, LinkedHashMap::new, Collectors.toList()))
        .forEach((schema, members) -> {
          xml.open("schema").leaf("name", schema);
          members.forEach(
              table -> table(xml.open("table", "type", "table"), table, detailed).close());
          xml.close();
        });
    return xml;
  }

  /** Fills an open table element. */
  static Xml table(Xml xml, StoredTable table, boolean detailed) {
    xml.leaf("name", table.table().name()).leaf("description", table.definition().description());
    if (!detailed) {
      return xml;
    }
    for (TypedColumn column : table.table().columns()) {
      ColumnInfo info = column.info();
      xml.open("column", "std", table.standard())
          .leaf("name", Names.identifier(column.name()))
          .leaf("description", info.getDescription())
          .leaf("unit", info.getUnitString())
          .leaf("ucd", info.getUCD())
          .leaf("utype", info.getUtype())
          .leaf(
              "dataType",
              column.type().datatype(),
              "xsi:type",
              "vs:VOTableType",
              "arraysize",
              column.arraysize(),
              "extendedType",
              column.type().xtype())
          .leaf("flag", table.indexed(column) ? "indexed" : null)
          .close();
    }
    for (StoredTable.Key key : table.keys()) {
      xml.open("foreignKey")
          .leaf("targetTable", key.targetTable())
          .open("fkColumn")
          .leaf("fromColumn", key.column())
          .leaf("targetColumn", key.targetColumn())
          .close()
          .close();
    }
    return xml;
  }
}
