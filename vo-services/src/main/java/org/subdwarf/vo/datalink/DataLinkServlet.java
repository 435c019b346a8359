package org.subdwarf.vo.datalink;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.Type;
import org.subdwarf.vo.adql.TypedColumn;
import org.subdwarf.vo.dali.DaliServlet;
import org.subdwarf.vo.dali.LinkedColumn;
import org.subdwarf.vo.dali.Parameters;
import org.subdwarf.vo.dali.RequestException;
import org.subdwarf.vo.dali.TableDataWriter;
import org.subdwarf.vo.dali.VoTables;
import org.subdwarf.vo.dali.Xml;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;

/** DataLink 1.1: {@code ?ID=} lists a dataset's files, and {@code /NAME?ID=} gives one of them. */
public final class DataLinkServlet extends DaliServlet {
  private static final int MAX_IDS = 200;
  private static final ColumnInfo[] COLUMNS = {
    text("ID", "meta.id;meta.main", "The dataset's identifier"),
    text("access_url", "meta.ref.url", "Where to get the file"),
    text("service_def", "meta.ref", "A service that gives the file"),
    text("error_message", "meta.code.error", "Why there is no file"),
    text("description", "meta.note", "What the file holds"),
    text("semantics", "meta.code", "How the file relates to the dataset"),
    text("content_type", "meta.code.mime", "The file's media type"),
    length()
  };

  private final IOFunction<String, List<Link>> datasets;

  /** The function gives an identifier's links, or none if it is unknown. */
  public DataLinkServlet(IOFunction<String, List<Link>> datasets, @Nullable URI publicUrl) {
    super(publicUrl);
    this.datasets = datasets;
  }

  @Override
  protected void answer(List<String> path, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    Parameters parameters = Parameters.of(request);
    if (path.isEmpty()) {
      list(parameters.all("ID"), ownUrl(request), response);
      return;
    }
    String id = parameters.required("ID");
    Link link =
        links(id).stream()
            .filter(candidate -> path.equals(List.of(candidate.name())))
            .findFirst()
            .orElseThrow(() -> RequestException.notFound(path.getFirst() + " for " + id));
    response.setHeader(
        "Content-Disposition",
        "inline; filename=\"" + link.fileName().replaceAll("[^\\w.+-]", "_") + "\"");
    send(response, link.mediaType(), link.content().get());
  }

  /** Identifiers often hold a plus, which arrives as a space if it was typed into a URL. */
  private List<Link> links(String id) throws IOException {
    if (id.length() > 200 || id.indexOf(0) >= 0) {
      return List.of();
    }
    List<Link> links = datasets.apply(id);
    return links.isEmpty() && id.contains(" ") ? datasets.apply(id.replace(' ', '+')) : links;
  }

  private void list(List<String> ids, String url, HttpServletResponse response) throws IOException {
    var rows = new RowListStarTable(COLUMNS);
    for (String id : ids.stream().limit(MAX_IDS).toList()) {
      List<Link> links = links(id);
      if (links.isEmpty()) {
        add(
            rows,
            id,
            null,
            null,
            "NotFoundFault: nothing is published under this ID",
            null,
            "#this",
            null,
            null);
      }
      for (Link link : links) {
        String access =
            url + "/" + link.name() + "?ID=" + URLEncoder.encode(id, StandardCharsets.UTF_8);
        add(
            rows,
            id,
            access,
            null,
            null,
            link.description(),
            link.semantics(),
            link.mediaType(),
            null);
      }
    }
    Xml xml =
        VoTables.results(VoTables.start(), ids.size() > MAX_IDS ? "OVERFLOW" : "OK", "")
            .empty("INFO", "name", "standardID", "value", LinkedColumn.STANDARD)
            .open("TABLE", "name", "links");
    Stream.of(COLUMNS)
        .forEach(info -> VoTables.field(xml, new TypedColumn(info, Type.of(info), ""), null));
    response.setContentType(VoTables.MEDIA_TYPE + ";content=datalink");
    OutputStream out = response.getOutputStream();
    out.write(xml.open("DATA").open("TABLEDATA").drain());
    TableDataWriter.write(rows.getRowSequence(), out);
    out.write(xml.finish());
  }

  private static void add(RowListStarTable table, @Nullable Object... row) {
    table.addRow(row);
  }

  private static ColumnInfo text(String name, String ucd, String description) {
    var info = new ColumnInfo(name, String.class, description);
    info.setUCD(ucd);
    return info;
  }

  private static ColumnInfo length() {
    ColumnInfo info = text("content_length", "phys.size;meta.file", "The file's size");
    info.setContentClass(Long.class);
    info.setUnitString("byte");
    return info;
  }
}
