package org.subdwarf.topcat;

import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** Labelled fields in a titled box, two to a line. */
final class Form extends JPanel {
  private int fields;

  Form(String title) {
    super(new GridBagLayout());
    setBorder(BorderFactory.createTitledBorder(title));
  }

  Form with(String label, Component field) {
    GridBagConstraints cell = new GridBagConstraints();
    cell.insets = new Insets(2, 6, 2, 6);
    cell.anchor = GridBagConstraints.LINE_START;
    cell.gridy = fields / 2;
    cell.gridx = fields % 2 * 2;
    JLabel caption = new JLabel(label);
    caption.setLabelFor(field);
    add(caption, cell);
    cell.gridx++;
    cell.weightx = 1;
    cell.fill = GridBagConstraints.HORIZONTAL;
    add(field, cell);
    fields++;
    return this;
  }

  /** Wrapping text that can be copied and, unlike a label, is never taken for HTML. */
  static JTextArea words(int lines) {
    JTextArea area = new JTextArea(lines, 1);
    area.setEditable(false);
    area.setOpaque(false);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setBorder(BorderFactory.createEmptyBorder(4, 6, 4, 6));
    return area;
  }
}
