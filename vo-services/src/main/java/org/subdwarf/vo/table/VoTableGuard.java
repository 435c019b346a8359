package org.subdwarf.vo.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.XMLFilterImpl;
import uk.ac.starlink.table.TableFormatException;

/**
 * Stands between the XML parser and STIL, which would follow links, allocate whatever a document
 * declares, and take rows that are cut short for whole ones.
 */
final class VoTableGuard extends XMLFilterImpl {
  private static final int MAX_METADATA_ELEMENTS = 200_000;
  private static final long MAX_DECLARED_ITEMS = 4_000_000;

  private final TableLimits limits;
  private final List<BinaryStream.Field> fields = new ArrayList<>();
  private @Nullable BinaryStream stream;
  private boolean binary2;
  private int metadataElements;
  private long declaredItems;
  private long rows;
  private int cells;

  VoTableGuard(XMLReader parser, TableLimits limits) throws SAXException {
    super(parser);
    this.limits = limits;
    DefaultHandler2 noEntities =
        new DefaultHandler2() {
          @Override
          public void internalEntityDecl(String name, String value) throws SAXException {
            throw refusal(
                "The VOTable declares the XML entity '" + name + "'. Entities are not read.");
          }

          @Override
          public void externalEntityDecl(String name, String publicId, String systemId)
              throws SAXException {
            internalEntityDecl(name, systemId);
          }
        };
    parser.setProperty("http://xml.org/sax/properties/declaration-handler", noEntities);
    setErrorHandler(noEntities);
  }

  @Override
  public void startElement(String uri, String name, String qualified, Attributes attributes)
      throws SAXException {
    try {
      switch (name) {
        case "TD" -> cells++;
        case "TR" -> limits.checkRows(++rows);
        default -> checkMetadata(name, attributes);
      }
    } catch (TableFormatException e) {
      throw new SAXException(e);
    }
    if (stream == null) {
      super.startElement(uri, name, qualified, attributes);
    }
  }

  private void checkMetadata(String name, Attributes attributes) throws TableFormatException {
    if (metadataElements == 0 && !name.equals("VOTABLE")) {
      throw new TableFormatException(
          name.equalsIgnoreCase("html")
              ? "This is a web page, not a VOTable."
              : "This is not a VOTable: its XML starts with <" + name + ">.");
    }
    if (++metadataElements > MAX_METADATA_ELEMENTS) {
      throw TableLimits.past(MAX_METADATA_ELEMENTS + " elements of metadata");
    }
    switch (name) {
      case "TABLE" -> {
        if (attributes.getValue("ref") == null) {
          fields.clear();
        }
      }
      case "FIELD", "PARAM" -> {
        BinaryStream.Field field =
            BinaryStream.Field.of(
                attributes.getValue("datatype"), attributes.getValue("arraysize"));
        declaredItems += field.items();
        if (declaredItems > MAX_DECLARED_ITEMS) {
          throw TableLimits.past(MAX_DECLARED_ITEMS + " values in a row");
        }
        if (name.equals("FIELD")) {
          fields.add(field);
          limits.checkColumns(fields.size());
        }
      }
      case "BINARY", "BINARY2" -> binary2 = name.equals("BINARY2");
      case "FITS" ->
          throw new TableFormatException(
              "The VOTable keeps its rows as FITS. Save it as TABLEDATA or BINARY2, or as a FITS file.");
      case "STREAM" -> {
        if (attributes.getValue("href") != null) {
          throw new TableFormatException(
              "The VOTable keeps its rows behind a link (STREAM href), and links are not followed."
                  + " Save it with its rows inside.");
        }
        stream = new BinaryStream(limits);
      }
      default -> {}
    }
  }

  @Override
  public void characters(char[] text, int start, int length) throws SAXException {
    if (stream == null) {
      if (cells > 0 && cells <= fields.size() && fields.get(cells - 1).bitsPerItem() >= 32) {
        // astropy writes +InF, which STIL would read as a blank. No other type is as wide as
        // numbers.
        for (int i = start; i < start + length; i++) {
          text[i] = text[i] == 'F' ? 'f' : text[i];
        }
      }
      super.characters(text, start, length);
      return;
    }
    try {
      stream.append(text, start, length);
    } catch (TableFormatException e) {
      throw new SAXException(e);
    }
  }

  @Override
  public void endElement(String uri, String name, String qualified) throws SAXException {
    if (name.equals("TR")) {
      if (cells != fields.size()) {
        throw refusal(
            "Row %s of the VOTable has %s cells for %s columns."
                .formatted(rows, cells, fields.size()));
      }
      cells = 0;
    }
    if (stream != null) {
      BinaryStream whole = stream;
      stream = null;
      try {
        rows += whole.countRows(fields, binary2);
        limits.checkRows(rows);
      } catch (TableFormatException e) {
        throw new SAXException(e);
      }
      super.startElement(uri, name, qualified, new AttributesImpl());
      whole.replay(getContentHandler());
    }
    super.endElement(uri, name, qualified);
  }

  private static SAXException refusal(String message) {
    return new SAXException(new TableFormatException(message));
  }
}
