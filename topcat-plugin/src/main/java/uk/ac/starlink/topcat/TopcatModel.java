package uk.ac.starlink.topcat;

import javax.swing.table.TableColumnModel;
import uk.ac.starlink.table.ColumnData;

public abstract class TopcatModel {
  public abstract String getLabel();

  public abstract PlasticStarTable getDataModel();

  public abstract TableColumnModel getColumnModel();

  public abstract ViewerTableModel getViewModel();

  public abstract OptionsListModel<RowSubset> getSubsets();

  public abstract RowSubset getSelectedSubset();

  public abstract void appendColumn(ColumnData column);

  public abstract void addSubset(RowSubset subset);

  public abstract void applySubset(RowSubset subset);

  public abstract void updateSubsetCount(RowSubset subset, long count);

  public abstract void addTopcatListener(TopcatListener listener);
}
