package org.subdwarf.catalogs.browse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.subdwarf.catalogs.catalogue.Catalogue;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.vetting.Reviews;
import org.subdwarf.vo.adql.Names;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.db.QueryResult;
import uk.ac.starlink.table.StarTable;

/** The stars of one filter, as one user may see them. Every answer is a fresh query. */
public final class StarList {
  /**
   * Where a star stands in the list, or would stand if it passed the filter.
   *
   * @param before how many stars come before it
   */
  public record Place(int before, boolean listed, int total) {}

  /** How many stars the list has, and how many of those are high-confidence. */
  public record Counts(int stars, int highConfidence) {}

  private static final int MAX_CELLS = 200_000;

  private final Catalogue catalogue;
  private final RunStore store;
  private final User user;
  private final Filter filter;
  private final Reviews reviews;
  private final List<String> conditions;

  StarList(
      Catalogue catalogue,
      RunStore store,
      User user,
      Filter filter,
      Reviews reviews,
      List<String> conditions) {
    this.catalogue = catalogue;
    this.store = store;
    this.user = user;
    this.filter = filter;
    this.reviews = reviews;
    this.conditions = List.copyOf(conditions);
  }

  public Filter filter() {
    return filter;
  }

  /** The vetting as it was when the list was made. */
  public Reviews reviews() {
    return reviews;
  }

  /** The query that gives the list. TAP gives the same rows for it, unless its run is private. */
  public String adql() {
    return "SELECT *" + from() + order();
  }

  public Counts counts() throws IOException {
    int[] counts = count("high_confidence");
    return new Counts(counts[0], counts[1]);
  }

  public List<StarRow> page(int offset, int limit) throws IOException {
    return StarRow.allOf(
        query("SELECT TOP " + limit + " *" + from() + order() + " OFFSET " + offset, limit));
  }

  public Place placeOf(StarRow star) throws IOException {
    int[] counts =
        count(
            filter.sort().before(star),
            "run_id = %s AND input_row = %s"
                .formatted(Names.literal(star.text(Column.RUN_ID)), star.text(Column.INPUT_ROW)));
    return new Place(counts[1], counts[2] > 0, counts[0]);
  }

  public Optional<StarRow> byId(String id) throws IOException {
    return among(List.of(id)).page(0, 1).stream().findFirst();
  }

  /** The star nearest to a point of a diagram. */
  public Optional<StarRow> nearest(Plane plane, double x, double y) throws IOException {
    String distance =
        "POWER((%s - (%s)) / %s, 2) + POWER((%s - (%s)) / %s, 2)"
            .formatted(
                plane.x().adql(), x, plane.cellWidth(), plane.y().adql(), y, plane.cellHeight());
    return StarRow.allOf(query("SELECT TOP 1 *" + from() + " ORDER BY " + distance, 1)).stream()
        .findFirst();
  }

  public List<String> ids() throws IOException {
    return texts("id");
  }

  /**
   * The stars in a diagram as triples of x, y and kind: 0 for a rejected star, 1 for a candidate
   * and 2 for a high-confidence one. Stars of one kind in one cell become one point at their mean.
   */
  public float[] points(Plane plane) throws IOException {
    String x = plane.x().adql();
    String y = plane.y().adql();
    StarTable cells =
        query(
            """
            SELECT AVG(%1$s), AVG(%2$s), CASE WHEN high_confidence THEN 2 WHEN candidate THEN 1 ELSE 0 END
            %3$s GROUP BY FLOOR(%1$s / %4$s), FLOOR(%2$s / %5$s), candidate, high_confidence
            """
                .formatted(
                    x,
                    y,
                    and(x + " + " + y + " IS NOT NULL").from(),
                    plane.cellWidth(),
                    plane.cellHeight()),
            MAX_CELLS);
    float[] points = new float[3 * (int) cells.getRowCount()];
    for (int i = 0; i < points.length; i++) {
      points[i] = ((Number) cells.getCell(i / 3, i % 3)).floatValue();
    }
    return points;
  }

  /** The part of the list that has these ids. */
  StarList among(Collection<String> ids) {
    return and(Conditions.among("id", ids));
  }

  /** The runs that its rows come from, newest first. */
  List<Run> runs() throws IOException {
    List<String> ids = texts("run_id");
    return store.list(user).stream().filter(run -> ids.contains(run.id())).toList();
  }

  Optional<Path> stamp(StarRow star) throws IOException {
    return store.stamp(star, user);
  }

  /** Every row, held by the database until the result is closed. */
  QueryResult open() throws IOException {
    Database database = database();
    return database.execute(adql(), Map.of(), Integer.MAX_VALUE, database.limits().time());
  }

  /** Asked at every query, since a run may be withdrawn while a page shows it. */
  void requireVisible() throws IOException {
    if (!filter.get(Filter.RUN).isEmpty()) {
      store.get(filter.get(Filter.RUN), user);
    }
  }

  private StarList and(String condition) {
    return new StarList(
        catalogue,
        store,
        user,
        filter,
        reviews,
        Stream.concat(conditions.stream(), Stream.of(condition)).toList());
  }

  private List<String> texts(String column) throws IOException {
    StarTable table =
        query("SELECT DISTINCT " + column + and(column + " IS NOT NULL").from(), Integer.MAX_VALUE);
    List<String> texts = new ArrayList<>();
    for (long row = 0; row < table.getRowCount(); row++) {
      texts.add((String) table.getCell(row, 0));
    }
    return texts;
  }

  /** All rows, and then those that meet each condition. */
  private int[] count(String... tests) throws IOException {
    String counts =
        Stream.of(tests)
            .map(test -> ", COUNT(CASE WHEN " + test + " THEN 1 END)")
            .collect(Collectors.joining());
    return Stream.of(query("SELECT COUNT(*)" + counts + from(), 1).getRow(0))
        .mapToInt(count -> ((Number) count).intValue())
        .toArray();
  }

  private String from() {
    return " FROM "
        + (filter.oneRowPerStar() ? Catalogue.CANDIDATES : Catalogue.CLASSIFICATIONS).name()
        + (conditions.isEmpty() ? "" : "\nWHERE " + String.join("\n  AND ", conditions));
  }

  private String order() {
    return "\nORDER BY " + filter.sort().adql();
  }

  private StarTable query(String adql, long maxRows) throws IOException {
    return database().query(adql, maxRows);
  }

  private Database database() throws IOException {
    requireVisible();
    return catalogue.current();
  }
}
