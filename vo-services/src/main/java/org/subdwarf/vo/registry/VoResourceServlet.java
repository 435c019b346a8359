package org.subdwarf.vo.registry;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.dali.DaliServlet;
import org.subdwarf.vo.dali.LinkedColumn;
import org.subdwarf.vo.dali.Xml;
import org.subdwarf.vo.tap.Capabilities;
import org.subdwarf.vo.tap.TableSet;
import org.subdwarf.vo.tap.TapService;

/** The VOResource record of a server that has {@code /tap}, {@code /scs} and {@code /datalink}. */
public final class VoResourceServlet extends DaliServlet {
  private final ServiceRecord record;
  private final TapService service;

  public VoResourceServlet(ServiceRecord record, TapService service, @Nullable URI publicUrl) {
    super(publicUrl);
    this.record = record;
    this.service = service;
  }

  @Override
  protected void answer(List<String> path, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    String root = rootUrl(request);
    Xml xml =
        Capabilities.root(
            "ri:Resource",
            "xmlns:ri",
            "http://www.ivoa.net/xml/RegistryInterface/v1.0",
            "xmlns:cs",
            "http://www.ivoa.net/xml/ConeSearch/v1.0",
            "xsi:type",
            "vs:CatalogService",
            "status",
            "active",
            "created",
            record.created().truncatedTo(ChronoUnit.SECONDS),
            "updated",
            Instant.now().truncatedTo(ChronoUnit.SECONDS));
    xml.leaf("title", record.title())
        .leaf("shortName", record.shortName())
        .leaf("identifier", record.identifier());
    xml.open("curation")
        .leaf("publisher", record.publisher())
        .open("contact")
        .leaf("name", record.publisher())
        .leaf("email", record.email().isEmpty() ? null : record.email())
        .close()
        .close();
    xml.open("content");
    record.subjects().forEach(subject -> xml.leaf("subject", subject));
    xml.leaf("description", record.description())
        .leaf("source", record.bibcode(), "format", "bibcode")
        .leaf("referenceURL", root + "/")
        .leaf("type", "Catalog")
        .leaf("contentLevel", "Research")
        .close();
    Capabilities.write(xml, service, root + "/tap");
    xml.open(
        "capability", "standardID", "ivo://ivoa.net/std/ConeSearch", "xsi:type", "cs:ConeSearch");
    Capabilities.endpoint(xml, root + "/scs?", "base", null)
        .leaf("maxSR", 180)
        .leaf("maxRecords", service.limits().maxRows())
        .leaf("verbosity", true)
        .close();
    xml.open("capability", "standardID", LinkedColumn.STANDARD);
    Capabilities.endpoint(xml, root + "/datalink", "base", null).close();
    xml.open("coverage").leaf("waveband", record.waveband()).close();
    send(
        response,
        TableSet.write(xml.open("tableset"), service.database().get().storedTables(), true));
  }
}
