package org.subdwarf.vo.dali;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.TypedColumn;
import org.subdwarf.vo.db.Cursor;
import org.subdwarf.vo.db.QueryResult;
import uk.ac.starlink.table.ColumnInfo;

/** Writes the VOTables that services answer with. */
public final class VoTables {
  public static final String MEDIA_TYPE = "application/x-votable+xml";

  private VoTables() {}

  /** A document, open at its root. */
  public static Xml start() {
    return new Xml()
        .open("VOTABLE", "version", "1.4", "xmlns", "http://www.ivoa.net/xml/VOTable/v1.3");
  }

  /** Opens the resource that holds the results, and gives their status. */
  public static Xml results(Xml xml, String status, String message) {
    return xml.open("RESOURCE", "type", "results")
        .leaf("INFO", message, "name", "QUERY_STATUS", "value", status);
  }

  public static byte[] error(String message) {
    return results(start(), "ERROR", message).finish();
  }

  /**
   * Writes a result, with the mark that follows one that was cut at its row limit.
   *
   * @param infos what to say of the query, by name
   */
  public static void write(
      QueryResult result,
      boolean binary,
      Map<String, String> infos,
      @Nullable LinkedColumn linked,
      OutputStream out)
      throws IOException {
    Xml xml = results(start(), "OK", "");
    infos.forEach((name, value) -> xml.empty("INFO", "name", name, "value", value));
    Optional<TypedColumn> key =
        result.columns().stream()
            .filter(c -> linked != null && linked.matches().test(c.info()))
            .findFirst();
    xml.open("TABLE", "name", result.getName(), "nrows", result.getRowCount());
    for (TypedColumn column : result.columns()) {
      field(xml, column, key.filter(k -> k == column).isPresent() ? LinkedColumn.XML_ID : null);
    }
    xml.open("DATA");
    try (Cursor rows = result.getRowSequence()) {
      if (binary) {
        out.write(xml.open("BINARY2").open("STREAM", "encoding", "base64").drain());
        new Binary2Writer(result.columns(), out).write(rows);
        xml.close();
      } else {
        out.write(xml.open("TABLEDATA").drain());
        TableDataWriter.write(rows, out);
      }
    }
    xml.close().close().close();
    if (result.overflowed()) {
      xml.empty("INFO", "name", "QUERY_STATUS", "value", "OVERFLOW");
    }
    xml.close();
    if (linked != null && key.isPresent()) {
      linked.describe(xml);
    }
    out.write(xml.finish());
  }

  public static void field(Xml xml, TypedColumn column, @Nullable String id) {
    ColumnInfo info = column.info();
    String description = info.getDescription();
    xml.open(
            "FIELD",
            "name",
            column.name(),
            "ID",
            id,
            "datatype",
            column.type().datatype(),
            "arraysize",
            column.arraysize(),
            "xtype",
            column.type().xtype(),
            "unit",
            info.getUnitString(),
            "ucd",
            info.getUCD(),
            "utype",
            info.getUtype())
        .leaf("DESCRIPTION", description == null || description.isEmpty() ? null : description)
        .close();
  }
}
