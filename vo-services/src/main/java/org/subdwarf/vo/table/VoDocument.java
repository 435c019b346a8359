package org.subdwarf.vo.table;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import uk.ac.starlink.table.ByteStore;
import uk.ac.starlink.table.RowStore;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.StoragePolicy;
import uk.ac.starlink.table.TableFormatException;
import uk.ac.starlink.votable.TableElement;
import uk.ac.starlink.votable.VOElement;
import uk.ac.starlink.votable.VOStarTable;
import uk.ac.starlink.votable.VOTableDOMBuilder;

/**
 * A whole VOTable document from a source that is not trusted. Reading one opens no other file or
 * URL and expands no entity, and a document that is cut short is an error.
 *
 * @param tables in order, each with random access; none in a service's error reply
 * @param infos every INFO element, in order
 */
public record VoDocument(List<StarTable> tables, List<Info> infos) {
  /** An INFO element, such as a TAP service's QUERY_STATUS. Missing parts are empty. */
  public record Info(String name, String value, String text, boolean afterTable) {}

  /**
   * Reads to the end of the stream, and leaves it open.
   *
   * @throws TableFormatException if the document is malformed, unsafe or past a limit; any other
   *     IOException comes from the stream
   */
  public static VoDocument read(InputStream in, TableLimits limits) throws IOException {
    NodeList elements = parse(in, limits).getElementsByTagName("*");
    List<StarTable> tables = new ArrayList<>();
    List<Info> infos = new ArrayList<>();
    for (int i = 0, count = elements.getLength(); i < count; i++) {
      VOElement element = (VOElement) elements.item(i);
      if (element instanceof TableElement table) {
        tables.add(tableOf(table));
      } else if (element.getVOTagName().equals("INFO")) {
        infos.add(
            new Info(
                element.getAttribute("name"),
                element.getAttribute("value"),
                element.getTextContent().strip(),
                !tables.isEmpty()));
      }
    }
    return new VoDocument(List.copyOf(tables), List.copyOf(infos));
  }

  /** The one table that has rows, or else the first. */
  public StarTable table() throws TableFormatException {
    List<StarTable> filled = tables.stream().filter(table -> table.getRowCount() > 0).toList();
    if (filled.size() > 1) {
      throw new TableFormatException(
          "The VOTable holds %s tables (%s). Save the one that you mean in a file of its own."
              .formatted(
                  filled.size(),
                  filled.stream()
                      .limit(5)
                      .map(StarTable::getName)
                      .collect(Collectors.joining(", "))));
    }
    if (tables.isEmpty()) {
      throw new TableFormatException(
          infos.stream()
              .filter(info -> info.value().equals("ERROR"))
              .map(info -> "The VOTable holds no table, but a service's error: " + info.text())
              .findFirst()
              .orElse("The VOTable holds no table."));
    }
    return (filled.isEmpty() ? tables : filled).getFirst();
  }

  private static StarTable tableOf(TableElement element) throws IOException {
    StarTable table = new VOStarTable(element);
    if (!table.isRandom()) {
      return MemoryTable.like(table, TableLimits.NONE);
    }
    long rows = element.getData().getRowCount();
    if (rows < element.getNrows() && element.getChildByName("DATA") != null) {
      throw new TableFormatException(
          "The VOTable declares %s rows (nrows), but has %s. It may be cut short."
              .formatted(element.getNrows(), rows));
    }
    return table;
  }

  private static VOElement parse(InputStream in, TableLimits limits) throws IOException {
    VOTableDOMBuilder builder = new VOTableDOMBuilder(new InMemory(limits), false);
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setNamespaceAware(true);
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      XMLReader parser = factory.newSAXParser().getXMLReader();
      parser.setProperty("jdk.xml.maxElementDepth", "100");
      // With no entity declared, these would count only &amp; and its like.
      parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
      parser.setProperty("jdk.xml.totalEntitySizeLimit", "0");
      VoTableGuard guard = new VoTableGuard(parser, limits);
      guard.setContentHandler(builder);
      guard.parse(new InputSource(limits.bound(in)));
      return (VOElement) builder.getDocument().getDocumentElement();
    } catch (SAXException | RuntimeException | java.io.CharConversionException e) {
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof TableFormatException refusal) {
          throw refusal;
        }
      }
      String where = e instanceof SAXParseException at ? " at line " + at.getLineNumber() : "";
      throw new TableFormatException(
          "The VOTable is damaged or cut short" + where + ": " + e.getMessage(), e);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Has STIL keep its rows in a {@link MemoryTable}. */
  private static final class InMemory extends StoragePolicy {
    private final TableLimits limits;

    InMemory(TableLimits limits) {
      this.limits = limits;
    }

    @Override
    public ByteStore makeByteStore() {
      return PREFER_MEMORY.makeByteStore();
    }

    @Override
    public RowStore makeRowStore() {
      return PREFER_MEMORY.makeRowStore();
    }

    @Override
    public RowStore makeConfiguredRowStore(StarTable metadata) {
      try {
        return new Store(MemoryTable.like(metadata, limits));
      } catch (TableFormatException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private record Store(MemoryTable table) implements RowStore {
    @Override
    public void acceptMetadata(StarTable metadata) {}

    @Override
    public void acceptRow(Object[] row) throws IOException {
      table.add(row);
    }

    @Override
    public void endRows() {}

    @Override
    public StarTable getStarTable() {
      return table;
    }
  }
}
