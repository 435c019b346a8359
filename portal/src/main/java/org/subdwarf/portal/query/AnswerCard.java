package org.subdwarf.portal.query;

import com.vaadin.flow.component.grid.ColumnTextAlign;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.catalogue.Catalogue;
import org.subdwarf.model.InputException;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.TableDownloads;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.vo.adql.AdqlException;
import org.subdwarf.vo.db.Database;
import org.subdwarf.vo.db.QueryResult;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;

/** A query's rows, with links that download all of them. */
final class AnswerCard extends Section {
  private static final int MOST_DOWNLOADED = 10_000_000;
  private static final int ROWS_WITHOUT_SCROLLING = 10;

  AnswerCard(Answer answer, Catalogue published) {
    addClassNames("card", "answer");
    String count = Formats.count(answer.rows().size(), "row");
    Div title =
        Ui.row(
            new H2(answer.more() ? "The first " + count : count),
            Ui.text(
                "muted",
                "in "
                    + Formats.count(answer.took().toMillis())
                    + " ms"
                    + (answer.more() ? ". A download has them all." : "")));
    add(
        Ui.box(
            "row spread",
            title,
            new TableDownloads("subdwarf-query", () -> whole(answer.adql(), published.current()))));
    add(
        answer.rows().isEmpty()
            ? Ui.muted("The query is valid, but no row meets its conditions.")
            : grid(answer));
  }

  private static StarTable whole(String adql, Database tables) throws IOException {
    QueryResult result;
    try {
      result = tables.execute(adql, Map.of(), MOST_DOWNLOADED, tables.limits().time());
    } catch (AdqlException e) {
      throw new InputException(String.valueOf(e.getMessage()), e);
    }
    if (result.overflowed()) {
      result.close();
      throw new InputException(
          "The result is over the limit of "
              + Formats.count(MOST_DOWNLOADED, "row")
              + ". Narrow the query.");
    }
    return result;
  }

  /** Its items are row numbers, since equal rows must stay apart. */
  private static Grid<Integer> grid(Answer answer) {
    Grid<Integer> grid = new Grid<>();
    grid.setAriaLabel("Results");
    grid.setSelectionMode(Grid.SelectionMode.NONE);
    grid.addThemeVariants(GridVariant.LUMO_COMPACT);
    grid.setAllRowsVisible(answer.rows().size() <= ROWS_WITHOUT_SCROLLING);
    for (int i = 0; i < answer.columns().size(); i++) {
      int place = i;
      ColumnInfo info = answer.columns().get(place);
      Span heading =
          new Span(
              info.getName()
                  + (info.getUnitString() == null ? "" : " (" + info.getUnitString() + ")"));
      heading.setTitle(Objects.toString(info.getDescription(), ""));
      grid.addColumn(row -> answer.rows().get(row).get(place))
          .setHeader(heading)
          .setAutoWidth(true)
          .setResizable(true)
          .setTextAlign(
              Number.class.isAssignableFrom(info.getContentClass())
                  ? ColumnTextAlign.END
                  : ColumnTextAlign.START);
    }
    grid.setItems(IntStream.range(0, answer.rows().size()).boxed().toList());
    return grid;
  }
}
