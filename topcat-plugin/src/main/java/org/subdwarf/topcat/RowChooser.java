package org.subdwarf.topcat;

import java.util.EnumMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.Callable;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JComboBox;
import javax.swing.ListModel;
import org.jspecify.annotations.Nullable;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.topcat.ControlWindow;
import uk.ac.starlink.topcat.RowSubset;
import uk.ac.starlink.topcat.TopcatModel;

/** Lets the user choose a table, its rows, and the columns that describe its stars. */
final class RowChooser extends Box {
  private final JComboBox<TopcatModel> tables = new JComboBox<>();
  private final JComboBox<RowSubset> subsets = new JComboBox<>();
  private final Map<Role, JComboBox<String>> columns = new EnumMap<>(Role.class);
  private final Map<TopcatModel, Map<Role, Integer>> lastUsed = new WeakHashMap<>();

  RowChooser() {
    super(BoxLayout.Y_AXIS);
    add(new Form("Rows").with("Table", tables).with("Subset", subsets));
    Form form = new Form("Columns (a position, a Gaia id or a name is enough)");
    for (Role role : Role.values()) {
      JComboBox<String> box = new JComboBox<>();
      box.setPrototypeDisplayValue("phot_g_mean_mag_1");
      columns.put(role, box);
      form.with(role.label, box);
    }
    add(form);
    tables.addActionListener(event -> showTable());
  }

  /** Starts from TOPCAT's current table and subset. */
  void reset() {
    ListModel<TopcatModel> loaded = ControlWindow.getInstance().getTablesListModel();
    tables.removeAllItems();
    for (int i = 0; i < loaded.getSize(); i++) {
      tables.addItem(loaded.getElementAt(i));
    }
    tables.setSelectedItem(ControlWindow.getInstance().getCurrentModel());
    showTable();
  }

  @Nullable TopcatModel table() {
    return (TopcatModel) tables.getSelectedItem();
  }

  /** Takes down the choices now, and copies the rows on whichever thread calls the result. */
  Callable<Request> request(TopcatModel table) {
    Map<Role, Integer> roles = new EnumMap<>(Role.class);
    columns.forEach((role, box) -> {
      if (box.getSelectedIndex() > 0) {
        roles.put(role, box.getSelectedIndex() - 1);
      }
    });
    lastUsed.put(table, roles);
    RowSubset subset = subsets.getItemAt(subsets.getSelectedIndex());
    String name = table.getLabel().replaceFirst(".*[/\\\\]", "");
    return () -> Request.of(name, table.getDataModel(), subset::isIncluded, roles);
  }

  /** Lists the table's subsets as they are now. Returns whether the chosen one is still there. */
  boolean refreshSubsets() {
    TopcatModel table = table();
    RowSubset chosen = (RowSubset) subsets.getSelectedItem();
    subsets.removeAllItems();
    if (table != null) {
      for (RowSubset subset : table.getSubsets()) {
        subsets.addItem(subset);
        if (chosen != null && subset.getName().equals(chosen.getName())) {
          subsets.setSelectedItem(subset);
        }
      }
    }
    RowSubset now = (RowSubset) subsets.getSelectedItem();
    return chosen != null && now != null && now.getName().equals(chosen.getName());
  }

  private void showTable() {
    refreshSubsets();
    columns.values().forEach(JComboBox::removeAllItems);
    TopcatModel table = table();
    if (table == null) {
      return;
    }
    subsets.setSelectedItem(table.getSelectedSubset());
    StarTable data = table.getDataModel();
    Map<Role, Integer> used = lastUsed.get(table);
    columns.forEach((role, box) -> {
      box.addItem(" ");
      for (int i = 0; i < data.getColumnCount(); i++) {
        // TOPCAT's own numbering also tells columns of the same name apart.
        box.addItem(data.getColumnInfo(i).getName() + "  ($" + (i + 1) + ")");
      }
      box.setSelectedIndex(1 + (used == null ? role.guess(data) : used.getOrDefault(role, -1)));
    });
  }
}
