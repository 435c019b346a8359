package org.subdwarf.portal.candidates;

import com.vaadin.flow.component.Composite;
import com.vaadin.flow.component.grid.ColumnTextAlign;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridSortOrder;
import com.vaadin.flow.component.grid.GridVariant;
import com.vaadin.flow.data.provider.CallbackDataProvider;
import com.vaadin.flow.data.provider.SortDirection;
import com.vaadin.flow.data.renderer.LitRenderer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.catalogs.browse.Quantity;
import org.subdwarf.catalogs.browse.Sort;
import org.subdwarf.catalogs.browse.StarList;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Label;
import org.subdwarf.portal.ui.StarLinks;

/** A list's rows, fetched as they scroll into view. Templates bind every value as text. */
final class StarGrid extends Composite<Grid<StarRow>> {
  private static final int PAGE_SIZE = 25;

  private final Grid<StarRow> grid = getContent();
  private @Nullable StarList list;
  private int count;

  StarGrid(Consumer<UnaryOperator<Filter>> change) {
    grid.addClassName("stars");
    grid.setAriaLabel("Stars");
    grid.addThemeVariants(GridVariant.LUMO_COMPACT);
    grid.setItems(
        new CallbackDataProvider<StarRow, Void>(
            query -> page(query.getOffset(), query.getLimit()), query -> count, StarLinks::rowKey));
    addColumns();
    grid.addSortListener(event -> {
      if (event.isFromClient()) {
        String sort =
            event.getSortOrder().stream()
                .map(o ->
                    new Sort(o.getSorted().getKey(), o.getDirection() == SortDirection.DESCENDING))
                .map(Sort::text)
                .findFirst()
                .orElseGet(() -> new Sort(list().filter().sort().key(), false).text());
        change.accept(filter -> filter.with(Filter.SORT, sort));
      }
    });
    grid.addItemDoubleClickListener(click -> {
      if (!click.getItem().text(Column.ID).isEmpty()) {
        StarLinks.go(link(click.getItem()));
      }
    });
  }

  @Override
  protected Grid<StarRow> initContent() {
    return new Grid<>(PAGE_SIZE);
  }

  void show(StarList stars, int starCount) {
    list = stars;
    count = starCount;
    Sort sort = stars.filter().sort();
    var column = grid.getColumnByKey(sort.key());
    SortDirection direction =
        sort.descending() ? SortDirection.DESCENDING : SortDirection.ASCENDING;
    grid.sort(column == null ? List.of() : List.of(new GridSortOrder<>(column, direction)));
    grid.getDataProvider().refreshAll();
    grid.scrollToStart();
  }

  private void addColumns() {
    grid.addColumn(
            LitRenderer.<StarRow>of(
                    """
                    <span class="named"><img src=${item.picture} alt="" decoding="async"><span><a
                      class="mono" href=${item.link}>${item.id}</a><small>${item.name}</small></span></span>
                    """)
                .withProperty("picture", star -> StarLinks.stamp(star, "colour.png"))
                .withProperty("link", this::link)
                .withProperty("id", star -> star.text(Column.ID))
                .withProperty("name", star -> star.text(Column.NAME)))
        .setHeader("Star")
        .setKey(Column.ID.key())
        .setSortable(true)
        .setFrozen(true)
        .setWidth("216px");
    number(Quantity.P, "Probability", Formats::probability).setWidth("112px");
    badge("Model's verdict", Label::verdict).setWidth("148px");
    badge("Novelty", Label::novelty)
        .setKey(Column.NOVELTY.key())
        .setSortable(true)
        .setWidth("148px");
    badge("Vetting", star -> Label.vetting(list().reviews().review(star.text(Column.ID))))
        .setWidth("96px");
    number(Quantity.G, "G", value -> Formats.fixed(value, 2)).setWidth("64px");
    number(Quantity.BP_RP, "BP − RP", value -> Formats.fixed(value, 2)).setWidth("92px");
    number(Quantity.ABS_G, "Abs. G", value -> Formats.fixed(value, 2)).setWidth("84px");
    number(Quantity.EPISTEMIC, "Uncertainty", Formats::significant).setWidth("124px");
    text(Column.FLAGS, "Flags", star -> Formats.words(star.text(Column.FLAGS)).replace(",", ", "))
        .setWidth("116px");
    text(Column.SOURCE_ID, "Gaia DR3", star -> star.text(Column.SOURCE_ID)).setWidth("184px");
  }

  private Grid.Column<StarRow> number(
      Quantity quantity, String header, DoubleFunction<String> format) {
    return grid.addColumn(star -> format.apply(quantity.of(star)))
        .setHeader(header)
        .setKey(quantity.key())
        .setSortable(true)
        .setTextAlign(ColumnTextAlign.END);
  }

  private Grid.Column<StarRow> text(Column column, String header, Function<StarRow, String> text) {
    return grid.addColumn(text::apply).setHeader(header).setKey(column.key()).setSortable(true);
  }

  private Grid.Column<StarRow> badge(String header, Function<StarRow, Label> label) {
    return grid.addColumn(
            LitRenderer.<StarRow>of("<span class=\"badge ${item.tone}\">${item.text}</span>")
                .withProperty("text", star -> label.apply(star).text())
                .withProperty("tone", star -> label.apply(star).tone().className()))
        .setHeader(header);
  }

  private String link(StarRow star) {
    return StarLinks.star(star, list().filter());
  }

  private StarList list() {
    return Objects.requireNonNull(list);
  }

  private Stream<StarRow> page(int offset, int limit) {
    try {
      return list == null ? Stream.empty() : list.page(offset, limit).stream();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
