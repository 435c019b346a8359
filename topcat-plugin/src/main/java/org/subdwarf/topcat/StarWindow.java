package org.subdwarf.topcat;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.Image;
import java.awt.Window;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import javax.imageio.ImageIO;
import javax.swing.BorderFactory;
import javax.swing.ImageIcon;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import javax.swing.SwingWorker;
import org.jspecify.annotations.Nullable;

/** Shows the stamps and scores of the row that the user has activated. */
final class StarWindow extends JDialog {
  private static final List<String> PANELS = Arrays.asList("u", "g", "r", "i", "z", "colour");
  private static final int PANEL_SIZE = 96;
  private static final List<String> SCORES =
      Arrays.asList(
          "predicted_class",
          "p_subdwarf",
          "p_subdwarf_gaia",
          "p_hot",
          "p_wd",
          "candidate",
          "high_confidence",
          "novelty",
          "status",
          "flags");

  private final JLabel stamps = new JLabel("", SwingConstants.CENTER);
  private final Map<String, JLabel> values = new HashMap<>();
  private final JTextArea remark = Form.words(1);
  private Answer.@Nullable Star shown;

  StarWindow(@Nullable Window owner) {
    super(owner);
    JPanel captions = new JPanel(new GridLayout(1, 0));
    PANELS.forEach(panel -> captions.add(new JLabel(panel, SwingConstants.CENTER)));
    stamps.setPreferredSize(new Dimension(PANEL_SIZE * PANELS.size(), PANEL_SIZE));
    JPanel pictures = new JPanel(new BorderLayout());
    pictures.add(stamps, BorderLayout.CENTER);
    pictures.add(captions, BorderLayout.SOUTH);
    Form scores = new Form("Scores");
    for (String score : SCORES) {
      JLabel value = new JLabel(" ");
      value.putClientProperty("html.disable", true);
      values.put(score, value);
      scores.with(score, value);
    }
    add(pictures, BorderLayout.NORTH);
    add(scores, BorderLayout.CENTER);
    add(remark, BorderLayout.SOUTH);
    getRootPane().setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
    // The arrow keys must go on moving through the table.
    setAutoRequestFocus(false);
    setResizable(false);
    pack();
  }

  /** A row that was not classified opens no window, but clears one that is open. */
  void showRow(long row, Answer.@Nullable Star star) {
    shown = star;
    Map<String, Object> cells = star == null ? Collections.emptyMap() : star.cells;
    setTitle("Subdwarf: row " + (row + 1));
    values.forEach((score, label) -> label.setText(text(cells.getOrDefault(score, " "))));
    remark.setText(
        text(
            cells.getOrDefault(
                "status_reason", star != null && star.is("simulated") ? "A simulated star." : "")));
    stamps.setIcon(null);
    stamps.setText(star == null ? "This row has not been classified." : "");
    if (star != null) {
      setVisible(true);
      if (star.stampsUrl != null) {
        new Fetch(star, star.stampsUrl).execute();
      }
    }
  }

  private static String text(Object cell) {
    return cell instanceof Number
        ? String.format(Locale.ROOT, "%.3f", ((Number) cell).doubleValue())
        : cell.toString();
  }

  private final class Fetch extends SwingWorker<Image, Void> {
    private final Answer.Star star;
    private final String url;

    Fetch(Answer.Star star, String url) {
      this.star = star;
      this.url = url;
    }

    @Override
    protected Image doInBackground() throws IOException {
      try (InputStream in = Web.open(url).getInputStream()) {
        return Objects.requireNonNull(ImageIO.read(in));
      }
    }

    @Override
    protected void done() {
      if (shown != star) {
        return;
      }
      try {
        stamps.setIcon(new ImageIcon(get()));
      } catch (ExecutionException | InterruptedException e) {
        stamps.setText(
            "ok".equals(star.cells.get("status"))
                ? "The portal no longer serves these stamps. Classify the rows again."
                : "This star has no stamps.");
      }
    }
  }
}
