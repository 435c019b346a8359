package uk.ac.starlink.topcat;

import javax.swing.table.AbstractTableModel;

public abstract class ViewerTableModel extends AbstractTableModel {}
