package uk.ac.starlink.topcat;

import javax.swing.ListModel;
import org.jspecify.annotations.Nullable;

public abstract class ControlWindow {
  public static native ControlWindow getInstance();

  public abstract @Nullable TopcatModel getCurrentModel();

  public abstract ListModel<TopcatModel> getTablesListModel();
}
