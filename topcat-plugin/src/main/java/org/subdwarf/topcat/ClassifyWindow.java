package org.subdwarf.topcat;

import java.awt.BorderLayout;
import java.awt.Window;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JDialog;
import javax.swing.JPasswordField;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.SwingWorker;
import org.jspecify.annotations.Nullable;
import uk.ac.starlink.topcat.TopcatEvent;
import uk.ac.starlink.topcat.TopcatModel;

/** The plugin's dialog. It is not modal, and waits for nothing on Swing's thread. */
final class ClassifyWindow extends JDialog {
  private static final String NO_CLASSIFIER =
      "There is no classifier on the SAMP hub. Run \"subdwarf serve\" on this machine, connect"
          + " from a portal's TOPCAT page, or give a portal's address and your token above.";

  private final RowChooser chooser = new RowChooser();
  private final JTextField portal = new JTextField(System.getProperty("subdwarf.portal", ""), 20);
  private final JPasswordField token = new JPasswordField(System.getenv("SUBDWARF_TOKEN"), 10);
  private final JCheckBox showStars =
      new JCheckBox("Show a star's stamps when its row is activated", true);
  private final JProgressBar bar = new JProgressBar();
  private final JTextArea status = Form.words(3);
  private final JButton classify = new JButton("Classify");
  private final JButton cancel = new JButton("Cancel");
  private final Map<TopcatModel, Results> results = new WeakHashMap<>();
  private final StarWindow starWindow;
  private @Nullable Job job;

  ClassifyWindow(@Nullable Window owner) {
    super(owner, ClassifyTool.TITLE);
    starWindow = new StarWindow(owner);
    Box fields = Box.createVerticalBox();
    fields.add(chooser);
    fields.add(
        new Form("If the SAMP hub has no classifier").with("Portal", portal).with("Token", token));
    fields.add(Box.createVerticalStrut(6));
    fields.add(bar);
    Box buttons = Box.createHorizontalBox();
    buttons.add(showStars);
    buttons.add(Box.createHorizontalGlue());
    buttons.add(cancel);
    buttons.add(Box.createHorizontalStrut(6));
    buttons.add(classify);
    add(fields, BorderLayout.NORTH);
    add(status, BorderLayout.CENTER);
    add(buttons, BorderLayout.SOUTH);
    getRootPane().setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
    getRootPane().setDefaultButton(classify);
    classify.addActionListener(event -> start());
    cancel.addActionListener(event -> Objects.requireNonNull(job).cancel(true));
    cancel.setEnabled(false);
    pack();
  }

  void open() {
    if (job == null) {
      chooser.reset();
      status.setText("");
    }
    setVisible(true);
  }

  private void start() {
    if (chooser.table() == null) {
      chooser.reset();
    }
    TopcatModel table = chooser.table();
    if (table == null) {
      status.setText("Load a table first.");
      return;
    }
    if (!chooser.refreshSubsets()) {
      status.setText("That subset is gone. Choose the rows again.");
      return;
    }
    if (!chooser.checkColumns(table)) {
      status.setText("A chosen column has been replaced or hidden. Check the columns again.");
      return;
    }
    Job started = new Job(table);
    setJob(started, "Sending the rows");
    started.execute();
  }

  private void setJob(@Nullable Job current, String words) {
    job = current;
    classify.setEnabled(current == null);
    cancel.setEnabled(current != null);
    bar.setIndeterminate(current != null);
    bar.setValue(0);
    status.setText(words);
  }

  private void deliver(Answer answer, TopcatModel table) {
    if (!results.containsKey(table)) {
      table.addTopcatListener(this::showActivated);
    }
    results.computeIfAbsent(table, unused -> new Results()).add(answer, table);
    chooser.refreshSubsets();
  }

  private void showActivated(TopcatEvent event) {
    Results known = results.get(event.getModel());
    Object row = event.getDatum();
    if (event.getCode() == TopcatEvent.ROW
        && row instanceof Long
        && known != null
        && showStars.isSelected()) {
      starWindow.showRow((Long) row, known.star((Long) row));
    }
  }

  private final class Job extends SwingWorker<Answer, Void> implements Progress {
    private final TopcatModel table;
    private final Callable<Request> rows;
    private final String address = portal.getText().trim();
    private final String secret = new String(token.getPassword());

    Job(TopcatModel table) {
      this.table = table;
      rows = chooser.request(table);
    }

    @Override
    protected Answer doInBackground() throws Exception {
      Request request = rows.call();
      Optional<Answer> answer = SampClassifier.classify(request, this);
      if (answer.isPresent()) {
        return answer.get();
      } else if (address.isEmpty()) {
        throw new IOException(NO_CLASSIFIER);
      }
      return new PortalClassifier(address, secret).classify(request, this);
    }

    @Override
    public void report(String words, int percent) {
      SwingUtilities.invokeLater(() -> {
        if (job == this) {
          status.setText(words);
          bar.setIndeterminate(percent <= 0);
          bar.setValue(percent);
        }
      });
    }

    @Override
    protected void done() {
      try {
        Answer answer = get();
        setJob(null, answer.summary());
        deliver(answer, table);
        bar.setValue(bar.getMaximum());
      } catch (CancellationException | InterruptedException e) {
        setJob(null, "Cancelled. The table is unchanged.");
      } catch (ExecutionException e) {
        Throwable cause = Objects.requireNonNull(e.getCause());
        setJob(null, Objects.toString(cause.getMessage(), cause.toString()));
        setVisible(true);
      }
    }
  }
}
