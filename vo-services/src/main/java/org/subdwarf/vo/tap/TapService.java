package org.subdwarf.vo.tap;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.dali.LinkedColumn;
import org.subdwarf.vo.dali.Parameters;
import org.subdwarf.vo.dali.RequestException;
import org.subdwarf.vo.dali.VoTables;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.db.QueryResult;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableFormat;
import org.subdwarf.vo.table.TableLimits;
import org.subdwarf.vo.uws.Work;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.TableFormatException;

/**
 * What a TAP service offers.
 *
 * @param database asked anew for each request
 * @param hasLinks picks the columns whose values the server's {@code /datalink} takes
 */
public record TapService(
    Supplier<Database> database,
    TapLimits limits,
    List<QueryExample> examples,
    Predicate<ColumnInfo> hasLinks) {
  private static final int MAX_UPLOADS = 10;

  /** A query that has run, and how its sender wants the result. */
  record Answer(
      QueryResult result, ResultFormat format, Map<String, String> infos, LinkedColumn linked)
      implements Closeable {
    void write(OutputStream out) throws IOException {
      if (format.format() == TableFormat.VOTABLE) {
        VoTables.write(result, format == ResultFormat.BINARY2, infos, linked, out);
      } else {
        format.format().write(result, out);
      }
    }

    @Override
    public void close() throws IOException {
      result.close();
    }
  }

  /** The time is null for the database's own limit. */
  Answer run(Work.Task task, @Nullable Duration time) throws IOException {
    Parameters parameters = task.parameters();
    String request = parameters.optional("REQUEST").orElse("doQuery");
    if (!request.equalsIgnoreCase("doQuery")) {
      throw new RequestException("REQUEST must be doQuery, or be left out.");
    }
    if (!parameters.required("LANG").matches("(?i)ADQL(-2\\.[01])?")) {
      throw new RequestException("LANG must be ADQL, ADQL-2.0 or ADQL-2.1.");
    }
    String adql = parameters.required("QUERY");
    ResultFormat format = ResultFormat.of(parameters);
    long asked = parameters.count("MAXREC").orElse(Long.MAX_VALUE);
    Database tables = database.get();
    QueryResult result =
        tables.execute(
            adql,
            uploads(task),
            Math.min(asked, limits.maxRows()),
            time == null ? tables.limits().time() : time);
    if (result.overflowed() && asked > limits.maxRows() && format.format() != TableFormat.VOTABLE) {
      result.close();
      throw new RequestException(
          "The result has more than the limit of %d rows, and this format cannot say that it was cut. Use TOP or MAXREC, or ask for VOTable."
              .formatted(limits.maxRows()));
    }
    // Readers limit the length of an attribute.
    Map<String, String> infos = adql.length() < 20_000 ? Map.of("QUERY", adql) : Map.of();
    return new Answer(result, format, infos, linked(task.rootUrl()));
  }

  public LinkedColumn linked(String rootUrl) {
    return new LinkedColumn(hasLinks, rootUrl + "/datalink");
  }

  private Map<String, IOSupplier<StarTable>> uploads(Work.Task task) {
    Map<String, IOSupplier<StarTable>> tables = new LinkedHashMap<>();
    task.parameters()
        .uploads(task.results())
        .forEach((name, upload) -> tables.put(name, () -> read(name, upload)));
    if (tables.size() > MAX_UPLOADS) {
      throw new RequestException("A query may upload " + MAX_UPLOADS + " tables at most.");
    }
    return tables;
  }

  private StarTable read(String name, Parameters.Upload upload) throws IOException {
    try (InputStream in = upload.content().get()) {
      return TableFiles.read(in, limits.upload());
    } catch (TableFormatException e) {
      throw new RequestException(
          e instanceof TableLimits.Exceeded ? 413 : 400,
          "Cannot use the upload " + name + ". " + e.getMessage());
    }
  }
}
