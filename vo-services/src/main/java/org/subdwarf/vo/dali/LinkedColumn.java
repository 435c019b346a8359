package org.subdwarf.vo.dali;

import java.util.function.Predicate;
import uk.ac.starlink.table.ColumnInfo;

/** The kind of column whose values a DataLink service at this URL takes as identifiers. */
public record LinkedColumn(Predicate<ColumnInfo> matches, String url) {
  public static final String STANDARD = "ivo://ivoa.net/std/DataLink#links-1.1";
  static final String XML_ID = "datalink_key";

  /** Adds the service descriptor of DataLink 1.1, section 4. */
  void describe(Xml xml) {
    xml.open("RESOURCE", "type", "meta", "utype", "adhoc:service", "name", "links")
        .leaf("DESCRIPTION", "The files that belong to a row.");
    text(xml, "standardID", STANDARD);
    text(xml, "accessURL", url);
    xml.open("GROUP", "name", "inputParams")
        .empty(
            "PARAM",
            "name",
            "ID",
            "datatype",
            "char",
            "arraysize",
            "*",
            "value",
            Xml.BLANK,
            "ref",
            XML_ID)
        .close()
        .close();
  }

  private static void text(Xml xml, String name, String value) {
    xml.empty("PARAM", "name", name, "datatype", "char", "arraysize", "*", "value", value);
  }
}
