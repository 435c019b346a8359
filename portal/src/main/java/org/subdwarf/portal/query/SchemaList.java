package org.subdwarf.portal.query;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.NativeDetails;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.lang3.Strings;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.vo.adql.Names;
import org.subdwarf.vo.db.TableDefinition;
import uk.ac.starlink.table.ColumnInfo;

/** The tables and their columns, to search and to type from. */
final class SchemaList extends Div {
  private final List<TableDefinition> tables;
  private final Consumer<String> type;
  private final Div list = Ui.box("schema");

  SchemaList(List<TableDefinition> tables, Consumer<String> type) {
    this.tables =
        tables.stream()
            .sorted(
                Comparator.comparing(
                        (TableDefinition table) -> !table.name().startsWith("subdwarf."))
                    .thenComparing(TableDefinition::name))
            .toList();
    this.type = type;
    TextField filter = new TextField();
    filter.setAriaLabel("Find a column");
    filter.setPlaceholder("Find a column");
    filter.setClearButtonVisible(true);
    filter.setValueChangeMode(ValueChangeMode.LAZY);
    filter.addValueChangeListener(event -> show(event.getValue().strip()));
    addClassNames("stack", "grow");
    add(filter, list);
    show("");
  }

  private void show(String wanted) {
    list.removeAll();
    for (TableDefinition table : tables) {
      List<ColumnInfo> columns =
          table.columns().stream()
              .filter(column ->
                  Strings.CI.contains(column.getName() + " " + column.getDescription(), wanted))
              .toList();
      if (!columns.isEmpty()) {
        list.add(section(table, columns, !wanted.isEmpty()));
      }
    }
    if (list.getComponentCount() == 0) {
      list.add(Ui.muted("No column's name or description has that."));
    }
  }

  private NativeDetails section(TableDefinition table, List<ColumnInfo> columns, boolean open) {
    Div content = new Div(entry(table.name(), Ui.text("muted small", table.description())));
    for (ColumnInfo column : columns) {
      content.add(
          entry(
              Names.identifier(column.getName()),
              Ui.text("mono", column.getName() + " "),
              Ui.text("muted small", Objects.toString(column.getUnitString(), "")),
              Ui.text("muted small", Objects.toString(column.getDescription(), ""))));
    }
    NativeDetails details = new NativeDetails(table.name(), content);
    details.setOpen(open);
    return details;
  }

  private NativeButton entry(String name, Component... content) {
    NativeButton button = new NativeButton();
    button.add(content);
    button.setTitle("Insert " + name);
    button.addClickListener(click -> type.accept(name));
    return button;
  }
}
