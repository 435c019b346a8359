package org.subdwarf.vo.table;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.EmptyStarTable;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.votable.VOTableWriter;

/** The VOTable without rows that describes the columns of a VOParquet or FITS-plus file. */
final class EmbeddedMetadata {
  private EmbeddedMetadata() {}

  static String of(StarTable table) throws IOException {
    ByteArrayOutputStream xml = new ByteArrayOutputStream();
    VOTableWriter writer = new VOTableWriter();
    writer.setWriteDate(false);
    writer.writeStarTable(new EmptyStarTable(table), xml);
    return xml.toString(StandardCharsets.UTF_8)
        .replaceFirst("(?s)<DATA>.*</DATA>\\s*", "")
        .replaceFirst("(<TABLE[^>]*) nrows=\"0\"", "$1");
  }

  /** Describes a table's columns, whose types stand. Metadata that does not fit them is ignored. */
  static void apply(byte[] xml, StarTable table) throws IOException {
    List<StarTable> tables =
        VoDocument.read(new ByteArrayInputStream(xml), TableLimits.NONE).tables();
    if (tables.isEmpty() || tables.getFirst().getColumnCount() != table.getColumnCount()) {
      return;
    }
    StarTable metadata = tables.getFirst();
    table.setName(metadata.getName());
    table.getParameters().clear();
    table.getParameters().addAll(metadata.getParameters());
    for (int i = 0; i < table.getColumnCount(); i++) {
      ColumnInfo from = metadata.getColumnInfo(i);
      ColumnInfo to = table.getColumnInfo(i);
      to.setName(from.getName());
      to.setUnitString(from.getUnitString());
      to.setUCD(from.getUCD());
      to.setUtype(from.getUtype());
      to.setXtype(from.getXtype());
      to.setDescription(from.getDescription());
      if (from.getContentClass() == to.getContentClass()) {
        to.setShape(from.getShape());
        from.getAuxData().forEach(to::setAuxDatum);
      }
    }
  }
}
