package org.subdwarf.portal.samp;

import java.awt.Component;
import java.awt.Container;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.beans.Expression;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.table.TableColumnModel;
import javax.swing.text.JTextComponent;
import org.astrogrid.samp.httpd.HttpServer;
import org.astrogrid.samp.httpd.UtilServer;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.StarTableOutput;

/**
 * A Java agent that works real TOPCAT as standard input tells it, a line at a time. It reaches
 * TOPCAT's classes by reflection, as they are not there at compile time.
 */
public final class TopcatAgent {
  static final String REPLY = "agent: ";

  private TopcatAgent() {}

  public static void premain(String unused) throws IOException {
    // TOPCAT's own server would listen on every interface.
    HttpServer server = new HttpServer(new ServerSocket(0, 0, InetAddress.getLoopbackAddress()));
    server.setDaemon(true);
    server.start();
    UtilServer.setInstance(new UtilServer(server));
    Thread.ofPlatform().daemon().start(TopcatAgent::serve);
  }

  private static void serve() {
    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
        .lines()
        .forEach(line -> System.out.println(REPLY + answer(line.split("\t")).replace('\n', ' ')));
    System.exit(0);
  }

  private static String answer(String[] words) {
    FutureTask<Object> task = new FutureTask<>(() -> obey(words));
    SwingUtilities.invokeLater(task);
    try {
      return String.valueOf(task.get());
    } catch (InterruptedException | ExecutionException e) {
      e.printStackTrace();
      return "failed: " + e;
    }
  }

  private static Object obey(String[] words) throws Exception {
    return switch (words[0]) {
      case "tables" ->
          control() == null ? 0 : call(call(control(), "getTablesListModel"), "getSize");
      case "sort" -> sort(Integer.parseInt(words[1]));
      case "subset" -> subset(words[1], Integer.parseInt(words[2]));
      case "subsets" -> subsets();
      case "hide" -> hide(Integer.parseInt(words[1]));
      case "activate" -> call(model(), "highlightRow", Long.parseLong(words[1]));
      case "click" -> click(words[1]);
      case "type" -> call(field(words[1]), "setText", words[2]);
      case "field" -> read(field(words[1]));

      case "text" -> visible().map(TopcatAgent::read).collect(Collectors.joining(" | "));
      case "save" -> save(words[1]);
      case "screenshot" -> screenshot(words[1]);
      case "arrange" -> arrange();
      default -> throw new IllegalArgumentException(words[0]);
    };
  }

  private static Object sort(int column) throws Exception {
    Object tableColumn = call(call(model(), "getColumnModel"), "getColumn", column);
    return call(model(), "sortBy", call(type("SortOrder"), "new", tableColumn), false);
  }

  private static Object hide(int column) throws Exception {
    TableColumnModel columns = (TableColumnModel) call(model(), "getColumnModel");
    columns.removeColumn(columns.getColumn(column));
    return column;
  }

  /** Makes every nth row the current subset. */
  private static Object subset(String name, int step) throws Exception {
    BitSet rows = new BitSet();
    IntStream.range(0, (int) data().getRowCount()).forEach(row -> rows.set(row, row % step == 0));
    Object subset = call(type("BitsRowSubset"), "new", name, rows);
    call(model(), "addSubset", subset);
    return call(model(), "applySubset", subset);
  }

  private static Object subsets() throws Exception {
    StringJoiner all = new StringJoiner(" ");
    for (Object subset : (List<?>) call(model(), "getSubsets")) {
      List<Long> rows = new ArrayList<>();
      for (long row = 0; row < data().getRowCount(); row++) {
        if ((Boolean) call(subset, "isIncluded", row)) {
          rows.add(row);
        }
      }
      all.add(subset + "=" + rows);
    }
    return all;
  }

  private static Object click(String label) {
    Component button =
        visible()
            .filter(c ->
                c instanceof AbstractButton b
                    && (label.equals(b.getText()) || label.equals(b.getToolTipText())))
            .findFirst()
            .orElseThrow();
    ((AbstractButton) button).doClick();
    return button.isEnabled();
  }

  private static Component field(String label) {
    return visible()
        .filter(c ->
            c instanceof JLabel caption
                && label.equals(caption.getText())
                && caption.getLabelFor() != null)
        .map(caption -> ((JLabel) caption).getLabelFor())
        .findFirst()
        .orElseThrow();
  }

  private static String read(Component component) {
    return switch (component) {
      case JComboBox<?> box -> String.valueOf(box.getSelectedItem());
      case JTextComponent text -> text.getText();
      case JLabel label when label.getIcon() != null ->
          "picture of " + label.getIcon().getIconWidth();
      case JLabel label -> String.valueOf(label.getText());
      default -> "";
    };
  }

  private static Object save(String file) throws Exception {
    new StarTableOutput().writeStarTable(data(), file, "votable");
    return file;
  }

  /** Without a window manager, the windows would lie on each other. */
  private static Object arrange() throws Exception {
    Window viewer = (Window) call(type("TableViewerWindow"), "new", model(), control());
    viewer.setVisible(true);
    for (Window window : Window.getWindows()) {
      switch (window.getClass().getSimpleName()) {
        case "ControlWindow" -> window.setBounds(0, 0, 1280, 340);
        case "ClassifyWindow" -> window.setLocation(0, 340);
        case "StarWindow" -> window.setLocation(1280 - window.getWidth(), 340);
        case "TableViewerWindow" -> window.setBounds(0, 712, 1280, 248);
        default -> {}
      }
    }
    return true;
  }

  private static Object screenshot(String file) throws Exception {
    Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
    return ImageIO.write(new Robot().createScreenCapture(screen), "png", new File(file));
  }

  private static Stream<Component> visible() {
    return Stream.of(Window.getWindows()).filter(Window::isVisible).flatMap(TopcatAgent::within);
  }

  private static Stream<Component> within(Component component) {
    Component[] children =
        component instanceof Container box ? box.getComponents() : new Component[0];
    return Stream.concat(Stream.of(component), Stream.of(children).flatMap(TopcatAgent::within));
  }

  private static Object control() throws Exception {
    return call(type("ControlWindow"), "getInstance", false);
  }

  private static Object model() throws Exception {
    return call(control(), "getCurrentModel");
  }

  private static StarTable data() throws Exception {
    return (StarTable) call(model(), "getDataModel");
  }

  private static Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName("uk.ac.starlink.topcat." + name);
  }

  private static Object call(Object target, String method, Object... arguments) throws Exception {
    return new Expression(target, method, arguments).getValue();
  }
}
