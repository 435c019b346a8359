package org.subdwarf.vo.tap;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.AdqlException;
import org.subdwarf.vo.dali.DaliServlet;
import org.subdwarf.vo.dali.Parameters;
import org.subdwarf.vo.dali.RequestException;
import org.subdwarf.vo.dali.Xml;
import org.subdwarf.vo.db.StoredTable;
import org.subdwarf.vo.uws.Jobs;
import org.subdwarf.vo.uws.UwsServlet;
import org.subdwarf.vo.uws.Work;

/** TAP 1.1. Map it to {@code /tap/*}, with {@link DaliServlet#multipart}. */
public final class TapServlet extends DaliServlet {
  private static final String VOSI = "http://www.ivoa.net/xml/VOSI";

  private final TapService service;
  private final Jobs jobs;
  private final UwsServlet async;
  private final Instant started = Instant.now().truncatedTo(ChronoUnit.SECONDS);

  /** Keeps asynchronous jobs in the folder, which is its alone. */
  public TapServlet(TapService service, Path jobFolder, @Nullable URI publicUrl)
      throws IOException {
    super(publicUrl);
    this.service = service;
    Work work =
        (task, out) -> {
          // The job's own time limit comes first.
          Duration time = service.limits().jobs().time().plusMinutes(1);
          try (TapService.Answer answer = service.run(task, time)) {
            answer.write(out);
            return answer.format().mediaType();
          }
        };
    jobs = new Jobs(jobFolder, service.limits().jobs(), work);
    async = new UwsServlet(jobs, publicUrl);
  }

  @Override
  public void destroy() {
    jobs.close();
  }

  @Override
  protected void answer(List<String> path, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    String url = ownUrl(request);
    String name = String.join("/", path);
    List<String> rest = path.stream().skip(1).toList();
    switch (name.startsWith("async/") || name.startsWith("tables/") ? path.getFirst() : name) {
      case "sync" -> sync(request, response);
      case "async" -> async.answer(url + "/async", rest, request, response);
      case "tables" -> send(response, tables(String.join("/", rest), Parameters.of(request)));
      case "capabilities" -> send(response, capabilities(url));
      case "availability" -> send(response, availability());
      case "", "examples" -> send(response, "application/xhtml+xml", examples(url).finish());
      default ->
          throw RequestException.notFound(
              "such part of this service, only sync, async, tables, capabilities, availability and examples");
    }
  }

  private void sync(HttpServletRequest request, HttpServletResponse response) throws IOException {
    Parameters parameters = Parameters.of(request);
    if (parameters.all("REQUEST").contains("getCapabilities")) {
      send(response, capabilities(ownUrl(request)));
      return;
    }
    String user = request.getRemoteUser();
    var task =
        new Work.Task(
            parameters, user, rootUrl(request), url -> jobs.resultAt(url, user), text -> {}, null);
    try (TapService.Answer answer = service.run(task, null)) {
      response.setContentType(answer.format().mediaType());
      response.setHeader(
          "Content-Disposition", "inline; filename=result." + answer.format().format().extension());
      answer.write(response.getOutputStream());
    }
  }

  private Xml capabilities(String url) {
    return Capabilities.write(
        Capabilities.root("vosi:capabilities", "xmlns:vosi", VOSI + "Capabilities/v1.0"),
        service,
        url);
  }

  private Xml availability() throws IOException {
    String trouble = null;
    try {
      service.database().get().query("SELECT TOP 1 schema_name FROM TAP_SCHEMA.schemas", 1);
    } catch (UncheckedIOException | AdqlException e) {
      log("The tables cannot be queried", e);
      trouble = "The tables cannot be queried. The server's log has the cause.";
    }
    return new Xml()
        .open("availability", "xmlns", VOSI + "Availability/v1.0")
        .leaf("available", trouble == null)
        .leaf("upSince", started)
        .leaf("note", trouble);
  }

  private Xml tables(String name, Parameters parameters) throws IOException {
    List<StoredTable> tables = service.database().get().storedTables();
    Xml xml =
        Capabilities.root(
            name.isEmpty() ? "vosi:tableset" : "vosi:table", "xmlns:vosi", VOSI + "Tables/v1.0");
    if (name.isEmpty()) {
      return TableSet.write(xml, tables, !parameters.all("DETAIL").contains("min"));
    }
    StoredTable table =
        tables.stream()
            .filter(t -> t.table().name().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(() -> RequestException.notFound("table " + name));
    return TableSet.table(xml, table, true);
  }

  /** DALI's examples, which also greet a person who opens the service in a browser. */
  private Xml examples(String url) {
    Xml xml =
        new Xml()
            .open("html", "xmlns", "http://www.w3.org/1999/xhtml", "lang", "en")
            .open("head")
            .leaf("title", "TAP service")
            .close()
            .open("body", "vocab", "http://www.ivoa.net/rdf/examples#")
            .leaf("h1", "TAP service")
            .leaf("p", "Give " + url + " to TOPCAT, STILTS or pyvo, and try these queries.");
    for (QueryExample example : service.examples()) {
      String id = example.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
      xml.open("div", "id", id, "resource", "#" + id, "typeof", "example")
          .leaf("h2", example.name(), "property", "name")
          .leaf("p", example.description())
          .leaf("pre", example.adql(), "property", "query")
          .close();
    }
    return xml;
  }
}
