package org.subdwarf.portal.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeTable;
import com.vaadin.flow.component.html.NativeTableCell;
import com.vaadin.flow.component.html.NativeTableHeaderCell;
import com.vaadin.flow.component.html.NativeTableRow;
import java.util.List;

/** A short table. A heading that starts with {@code >} marks a column of numbers. */
public final class PlainTable extends Div {
  private final NativeTable table = new NativeTable();
  private final List<String> headings;

  public PlainTable(String... headings) {
    this.headings = List.of(headings);
    addClassName("scrolls");
    table.addClassName("table");
    NativeTableRow row = table.getHead().addRow();
    for (String heading : headings) {
      NativeTableHeaderCell cell = new NativeTableHeaderCell(heading.replaceFirst("^>", ""));
      cell.setClassName("number", heading.startsWith(">"));
      row.add(cell);
    }
    add(table);
  }

  /** Each cell is a component, or else is shown as text. */
  public PlainTable row(Object... cells) {
    NativeTableRow row = table.getBody().addRow();
    for (int i = 0; i < cells.length; i++) {
      NativeTableCell cell =
          new NativeTableCell(
              cells[i] instanceof Component part ? part : new Text(cells[i].toString()));
      cell.setClassName("number", headings.get(i).startsWith(">"));
      row.add(cell);
    }
    return this;
  }
}
