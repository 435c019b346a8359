package org.subdwarf.catalogs.services;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.vo.http.ErrorText;
import org.subdwarf.vo.http.Request;
import org.subdwarf.vo.http.ServiceException.Kind;
import org.subdwarf.vo.http.WebClient;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.StarTable;

/** SDSS's own SQL service, which has no TAP and tells of most errors with status 200. */
public final class SkyServer {
  private static final int MOST_BYTES = 128 << 20;

  private final WebClient web;
  private final URI uri;
  private final Duration spacing;
  private Instant nextTurn = Instant.EPOCH;

  SkyServer(URI uri, Settings settings) {
    this.web = new WebClient("SkyServer", Connections.policy(settings, 1));
    this.uri = uri;
    this.spacing = Connections.seconds(settings, "skyserver.spacing-seconds");
  }

  public URI uri() {
    return uri;
  }

  /** Runs one T-SQL SELECT. Every cell comes as text, so that ids keep their digits. */
  public StarTable run(String sql) throws IOException {
    WebClient.pause(takeTurn());
    return web.send(
        Request.get(URI.create(uri + "?format=csv&cmd=" + Request.encode(sql))),
        response -> parse(response.text(MOST_BYTES)));
  }

  private synchronized Duration takeTurn() {
    Instant now = Instant.now();
    Instant turn = nextTurn.isAfter(now) ? nextTurn : now;
    nextTurn = turn.plus(spacing);
    return Duration.between(now, turn);
  }

  private StarTable parse(String reply) throws IOException {
    if (!reply.startsWith("#Table1")) {
      throw web.failure(Kind.REFUSED, uri, "failed the query: " + ErrorText.of(reply));
    }
    List<List<String>> lines;
    try (CsvReader<CsvRecord> csv =
        CsvReader.builder().commentStrategy(CommentStrategy.SKIP).ofCsvRecord(reply)) {
      lines = csv.stream().map(CsvRecord::getFields).toList();
    } catch (CsvParseException e) {
      throw new IOException("the table is cut short or damaged", e);
    }
    if (lines.isEmpty()) {
      throw new IOException("the table has no header");
    }
    if (lines.getFirst().contains("error_message")) {
      throw web.failure(
          Kind.REFUSED,
          uri,
          "failed the query: "
              + ErrorText.line(reply.substring(reply.indexOf("error_message") + 13)));
    }
    RowListStarTable table =
        new RowListStarTable(
            lines.getFirst().stream()
                .map(name -> new ColumnInfo(name, String.class, null))
                .toArray(ColumnInfo[]::new));
    lines.stream().skip(1).forEach(line -> table.addRow(line.toArray()));
    return table;
  }
}
