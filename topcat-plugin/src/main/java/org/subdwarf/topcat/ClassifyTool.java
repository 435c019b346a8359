package org.subdwarf.topcat;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.event.ActionEvent;
import java.awt.image.BufferedImage;
import javax.swing.AbstractAction;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import uk.ac.starlink.topcat.TopcatToolAction;

/** The toolbar action, which TOPCAT loads when the property {@code topcat.exttools} names it. */
public final class ClassifyTool extends AbstractAction implements TopcatToolAction {
  static final String TITLE = "Classify hot subdwarfs";

  private static final int ICON_SIZE = 24;

  private @Nullable Component parent;
  private @Nullable ClassifyWindow window;

  public ClassifyTool() {
    super(TITLE, icon());
    putValue(SHORT_DESCRIPTION, TITLE);
  }

  @Override
  public void setParent(Component component) {
    parent = component;
  }

  @Override
  public void actionPerformed(ActionEvent event) {
    if (window == null) {
      window = new ClassifyWindow(parent == null ? null : SwingUtilities.getWindowAncestor(parent));
      window.setLocationRelativeTo(parent);
    }
    window.open();
  }

  /** A blue star on the night sky. */
  private static Icon icon() {
    BufferedImage image = new BufferedImage(ICON_SIZE, ICON_SIZE, BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    float middle = ICON_SIZE / 2f;
    Color[] colours = {Color.WHITE, new Color(0x5B9BFF), new Color(0x101A3A)};
    pen.setPaint(
        new RadialGradientPaint(middle, middle, middle, new float[] {.15f, .4f, .85f}, colours));
    pen.fillRoundRect(1, 1, ICON_SIZE - 2, ICON_SIZE - 2, 6, 6);
    pen.dispose();
    return new ImageIcon(image);
  }
}
