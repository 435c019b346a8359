package uk.ac.starlink.topcat;

import java.awt.Component;
import javax.swing.Action;

public interface TopcatToolAction extends Action {
  void setParent(Component parent);
}
