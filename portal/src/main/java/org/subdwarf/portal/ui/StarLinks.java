package org.subdwarf.portal.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.QueryParameters;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;

/** The addresses of lists and stars, relative to the portal's root. */
public final class StarLinks {
  /** The parameter that tells apart several rows of one star, as RUN.INPUT_ROW. */
  public static final String ROW = "row";

  private StarLinks() {}

  public static String list(Filter filter) {
    return withQuery("candidates", filter.query());
  }

  /** The star's page, from which the filter's list can be stepped through. */
  public static String star(StarRow star, Filter filter) {
    String row = filter.oneRowPerStar() ? "" : "&" + ROW + "=" + rowKey(star);
    return star(star.text(Column.ID), filter) + row;
  }

  public static String star(String id, Filter filter) {
    return withQuery("star/" + id, filter.query());
  }

  public static String rowKey(StarRow star) {
    return star.text(Column.RUN_ID) + "." + star.text(Column.INPUT_ROW);
  }

  /** A file made from the star's stamp, such as {@code colour.png} or {@code NAME.fits}. */
  public static String stamp(StarRow star, String file) {
    return "data/stamp/"
        + star.text(Column.RUN_ID)
        + "/"
        + star.text(Column.INPUT_ROW)
        + "/"
        + file;
  }

  /** The filter in a page's address. */
  public static Filter filter(QueryParameters parameters) {
    return Filter.parse(parameters.excluding(ROW).getQueryString());
  }

  /** Goes to one of these addresses without loading the page anew. */
  public static void go(String address) {
    String[] parts = address.split("\\?", 2);
    UI.getCurrent()
        .navigate(parts[0], QueryParameters.fromString(parts.length > 1 ? parts[1] : ""));
  }

  private static String withQuery(String path, String query) {
    return query.isEmpty() ? path : path + "?" + query;
  }
}
