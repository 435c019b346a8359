package org.subdwarf.vo.scs;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.dali.DaliServlet;
import org.subdwarf.vo.dali.Parameters;
import org.subdwarf.vo.dali.VoTables;
import org.subdwarf.vo.dali.Xml;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.db.QueryResult;
import org.subdwarf.vo.tap.TapService;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.Tables;

/**
 * Simple Cone Search 1.03 on one table of a TAP service, nearest row first. The table has the
 * columns {@code id} (text), {@code ra} and {@code dec}.
 */
public final class ConeSearchServlet extends DaliServlet {
  /** The standard asks for these UCDs of the first generation. */
  private static final Map<String, String> OLD_UCDS =
      Map.of("id", "ID_MAIN", "ra", "POS_EQ_RA_MAIN", "dec", "POS_EQ_DEC_MAIN");

  private final TapService service;
  private final String table;

  public ConeSearchServlet(TapService service, String table, @Nullable URI publicUrl) {
    super(publicUrl);
    this.service = service;
    this.table = table;
  }

  @Override
  protected void answer(List<String> path, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    Parameters parameters = Parameters.of(request);
    double ra = degrees(parameters, "RA", -360, 360);
    double dec = degrees(parameters, "DEC", -90, 90);
    double radius = degrees(parameters, "SR", 0, 180);
    String columns = parameters.count("VERB").orElse(2L) == 1 ? "id, ra, dec" : "*";
    String distance = "DISTANCE(ra, dec, " + ra + ", " + dec + ")";
    String adql =
        "SELECT %1$s, %2$s AS separation FROM %3$s WHERE %2$s <= %4$s ORDER BY separation"
            .formatted(columns, distance, table, radius);
    long maxRows =
        Math.min(parameters.count("MAXREC").orElse(Long.MAX_VALUE), service.limits().maxRows());
    Database database = service.database().get();
    try (QueryResult result = database.execute(adql, Map.of(), maxRows, database.limits().time())) {
      for (ColumnInfo info : Tables.getColumnInfos(result)) {
        info.setUCD(OLD_UCDS.getOrDefault(info.getName(), info.getUCD()));
      }
      ColumnInfo separation = result.getColumnInfo(result.getColumnCount() - 1);
      separation.setUCD("pos.angDistance");
      separation.setDescription("Distance from the centre of the cone");
      response.setContentType("text/xml;content=x-votable");
      VoTables.write(
          result, false, Map.of(), service.linked(rootUrl(request)), response.getOutputStream());
    }
  }

  /** Cone search clients look for a mistake in the document alone, not in the HTTP status. */
  @Override
  protected void refuse(HttpServletResponse response, int status, String message)
      throws IOException {
    Xml xml = VoTables.start().empty("INFO", "ID", "Error", "name", "Error", "value", message);
    response.setStatus(status == 400 ? 200 : status);
    send(response, VoTables.results(xml, "ERROR", message));
  }

  private static double degrees(Parameters parameters, String name, int least, int most) {
    parameters.required(name);
    Function<String, Double> reader =
        text -> {
          double value = new BigDecimal(text).doubleValue();
          if (value < least || value > most) {
            throw new IllegalArgumentException();
          }
          return value;
        };
    return parameters
        .parsed(name, "decimal degrees from " + least + " to " + most, reader)
        .orElseThrow();
  }
}
