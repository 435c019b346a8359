package org.subdwarf.topcat;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JComboBox;
import javax.swing.ListModel;
import javax.swing.table.TableColumn;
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

  /** The columns that the boxes list, after their blank. */
  private List<Integer> listed = Collections.emptyList();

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
    Map<Role, Integer> roles = chosen();
    List<Integer> visible = visible(table);
    lastUsed.put(table, roles);
    RowSubset subset = subsets.getItemAt(subsets.getSelectedIndex());
    String name = table.getLabel().replaceFirst(".*[/\\\\]", "");
    return () -> Request.of(name, table.getDataModel(), subset::isIncluded, visible, roles);
  }

  /**
   * Returns whether the chosen columns are still in view, and otherwise guesses anew for those that
   * are not. To replace a column, TOPCAT hides the old one.
   */
  boolean checkColumns(TopcatModel table) {
    Map<Role, Integer> roles = chosen();
    boolean unchanged = visible(table).containsAll(roles.values());
    if (!unchanged) {
      showColumns(table, roles);
    }
    return unchanged;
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
    showColumns(table, lastUsed.get(table));
  }

  private void showColumns(TopcatModel table, @Nullable Map<Role, Integer> used) {
    StarTable data = table.getDataModel();
    listed = visible(table);
    columns.forEach((role, box) -> {
      box.removeAllItems();
      box.addItem(" ");
      for (int i : listed) {
        // TOPCAT's own numbering also tells columns of the same name apart.
        box.addItem(data.getColumnInfo(i).getName() + "  ($" + (i + 1) + ")");
      }
      int column = used == null ? -1 : used.getOrDefault(role, -1);
      boolean stands = used != null && (column < 0 || listed.contains(column));
      box.setSelectedIndex(1 + listed.indexOf(stands ? column : role.guess(data, listed)));
    });
  }

  private Map<Role, Integer> chosen() {
    Map<Role, Integer> roles = new EnumMap<>(Role.class);
    columns.forEach((role, box) -> {
      if (box.getSelectedIndex() > 0) {
        roles.put(role, listed.get(box.getSelectedIndex() - 1));
      }
    });
    return roles;
  }

  /** The columns that are not hidden, as indexes of the data model. */
  private static List<Integer> visible(TopcatModel table) {
    return Collections.list(table.getColumnModel().getColumns()).stream()
        .map(TableColumn::getModelIndex)
        .collect(Collectors.toList());
  }
}
