package org.subdwarf.vo.client;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.http.Request;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.ServiceException.Kind;
import org.subdwarf.vo.http.WebClient;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.votable.VOTableWriter;

/**
 * Runs ADQL on one TAP service. A result that is cut short, by a limit or by a fault, is never
 * returned. Safe for many threads.
 */
public final class TapClient {
  private final WebClient web;
  private final URI base;
  private final long maxRows;
  private final Duration jobLimit;

  /**
   * Contacts nothing yet.
   *
   * @param maxRows sent as MAXREC, since a service's default may be small
   * @param jobLimit how long an asynchronous job may take
   */
  public TapClient(WebClient web, URI base, long maxRows, Duration jobLimit) {
    this.web = web;
    this.base = base;
    this.maxRows = maxRows;
    this.jobLimit = jobLimit;
  }

  public URI base() {
    return base;
  }

  /** Runs a quick query. An upload becomes the table {@code TAP_UPLOAD.t}. */
  public StarTable sync(String adql, @Nullable StarTable upload) throws IOException {
    return whole(fetch(request("sync", fields(adql, maxRows), upload)));
  }

  /** Runs a query as a job, which is deleted afterwards. */
  public StarTable async(String adql, @Nullable StarTable upload) throws IOException {
    Map<String, String> fields = fields(adql, maxRows);
    fields.put("PHASE", "RUN");
    try (Job job = Job.create(web, request("async", fields, upload))) {
      return whole(fetch(Request.get(job.await(jobLimit))));
    }
  }

  /** At most the first row of a quick query. */
  public StarTable firstRow(String adql, @Nullable StarTable upload) throws IOException {
    return table(fetch(request("sync", fields(adql, 1), upload)));
  }

  private TapReply fetch(Request request) throws IOException {
    return web.send(request, response -> TapReply.read(response.body()));
  }

  private StarTable whole(TapReply result) throws ServiceException {
    StarTable table = table(result);
    if (result.overflow()) {
      throw web.failure(
          Kind.OVERFLOW,
          base,
          "cut the result short at " + table.getRowCount() + " rows. Ask for fewer stars");
    }
    return table;
  }

  private StarTable table(TapReply result) throws ServiceException {
    if (result.table() == null) {
      throw web.failure(Kind.REFUSED, base, "failed the query: " + result.error());
    }
    return result.table();
  }

  private static Map<String, String> fields(String adql, long maxRows) {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("REQUEST", "doQuery");
    fields.put("LANG", "ADQL");
    fields.put("FORMAT", "votable");
    fields.put("MAXREC", Long.toString(maxRows));
    fields.put("QUERY", adql);
    return fields;
  }

  private Request request(String endpoint, Map<String, String> fields, @Nullable StarTable upload)
      throws IOException {
    URI uri = URI.create(base.toString().replaceFirst("/*$", "/" + endpoint));
    if (upload == null) {
      return Request.post(uri, fields);
    }
    fields.put("UPLOAD", "t,param:t");
    ByteArrayOutputStream votable = new ByteArrayOutputStream();
    new VOTableWriter().writeStarTable(upload, votable);
    return Request.post(uri, fields, "t", "application/x-votable+xml", votable.toByteArray());
  }
}
