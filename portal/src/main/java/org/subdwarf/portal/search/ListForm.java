package org.subdwarf.portal.search;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.server.streams.UploadEvent;
import com.vaadin.flow.server.streams.UploadHandler;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.forecast.Forecast;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.portal.ui.Background;
import org.subdwarf.portal.ui.Notices;
import org.subdwarf.portal.ui.Slot;
import org.subdwarf.portal.ui.Tone;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.StarTable;

/**
 * A user's own stars, uploaded or pasted, and shown as they were understood before they are run.
 */
final class ListForm extends Div {
  private final Workspace workspace;
  private final User user;
  private final int mostMegabytes;
  private final Upload upload;
  private final TextArea pasted = new TextArea("Or paste a table, or one star on each line");
  private final Slot reading = new Slot();
  private final Launch launch;

  ListForm(Workspace workspace, User user) {
    this.workspace = workspace;
    this.user = user;
    mostMegabytes = workspace.settings().integer("server.max-request-mb");
    launch = new Launch(user, "classify the list", "A list stays private until you publish it.");
    upload = new Upload((UploadHandler) this::receive);
    upload.setMaxFiles(1);
    upload.setMaxFileSize((int) Math.min(Integer.MAX_VALUE, (long) mostMegabytes << 20));
    upload.setUploadButton(new Button("Choose a file"));
    upload.setDropLabel(new Span("or drop it here"));
    upload.addFileRejectedListener(event ->
        refuse(
            "Give one file of at most "
                + mostMegabytes
                + " MB. Split a larger table, or drop some columns."));
    pasted.setPlaceholder(
        "For example:\nFeige 66\nGaia DR3 3959631234670040704\n323.2637 -0.7864\n21:33:03.3 -00:47:11");
    pasted.addClassName("pasted");
    pasted.setMinRows(6);
    pasted.setMaxRows(12);
    pasted.setValueChangeMode(ValueChangeMode.LAZY);
    pasted.addValueChangeListener(event -> {
      if (event.isFromClient()) {
        readPasted(event.getValue());
      }
    });
    addClassName("beside");
    add(
        Ui.stack(
            Ui.card(
                "Your stars",
                Ui.muted(
                    "VOTable, FITS, CSV, TSV, ECSV or Parquet, up to "
                        + mostMegabytes
                        + " MB, with positions, Gaia DR3 ids or names. Your columns come back unchanged, with the results beside them."),
                upload,
                pasted),
            reading),
        launch);
    clear();
  }

  /** Runs on the request's own thread, without the page's lock. */
  private void receive(UploadEvent event) throws IOException {
    UI page = event.getUI();
    String name = event.getFileName();
    Background.update(
        page,
        () -> {
          clear();
          pasted.clear();
          reading.show(Ui.text("loading", "Reading the file…"));
        });
    Runnable outcome;
    try (InputStream in = event.getInputStream()) {
      TableLimits limits =
          new TableLimits((long) mostMegabytes << 20, Long.MAX_VALUE, Integer.MAX_VALUE);
      StarTable table = TableReader.read(limits.bound(in), name);
      outcome = () -> reading.show(preview(name, table));
    } catch (IOException | RuntimeException e) {
      outcome = () -> refuse(Notices.explain(e));
    }
    Background.update(page, upload::clearFileList);
    Background.update(page, outcome);
  }

  private void readPasted(String text) {
    clear();
    if (!text.isBlank()) {
      reading.load(
          "Reading the list…",
          () ->
              TableReader.read(
                  new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "the text"),
          table -> preview("Pasted list", table));
    }
  }

  private Component preview(String name, StarTable table) {
    return new ListPreview(
        name,
        table,
        list -> {
          if (list == null) {
            launch.withhold(Ui.muted("The list's stars have not been identified."));
          } else {
            long stars = list.targets().stream().filter(target -> target.failure() == null).count();
            launch.offer(name, title -> workspace.runs().classify(list, title, user));
            launch.estimate().show(Estimate.of(Forecast.of(stars, null), workspace.archive()));
          }
        });
  }

  private void refuse(String reason) {
    clear();
    reading.show(Ui.notice(reason, Tone.BAD));
  }

  private void clear() {
    reading.show();
    launch.withhold(Ui.muted("Give a list to see what it will cost."));
  }
}
