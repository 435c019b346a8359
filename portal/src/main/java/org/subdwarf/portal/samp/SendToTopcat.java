package org.subdwarf.portal.samp;

import com.vaadin.flow.component.DetachEvent;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.model.InputException;
import org.subdwarf.portal.ui.Notices;
import org.subdwarf.portal.ui.Ui;
import uk.ac.starlink.table.StarTable;

/**
 * A button that sends stars to the programs on the user's SAMP hub. From then on the selection and
 * the highlighted star follow both ways. Stars are named by their {@code id} column.
 */
public final class SendToTopcat extends Div {
  private static final Logger LOG = LoggerFactory.getLogger(SendToTopcat.class);
  private static final String FILE_NAME = "subdwarf-candidates.vot";

  private interface Step {
    void run(SharedTable table) throws IOException;
  }

  private final Desktop desktop;
  private final Links.TableSource source;
  private final Button button = Ui.button("Send to TOPCAT", this::send);
  private Consumer<List<String>> onSelect = ids -> {};
  private Consumer<String> onHighlight = id -> {};
  private String link = "";

  /** The table that was sent last, once the messages about it so far have gone out, in order. */
  private @Nullable CompletableFuture<SharedTable> shared;

  /** The source is asked at each click, and gives the columns id, ra and dec at least. */
  public SendToTopcat(Desktop desktop, Links.TableSource source) {
    this.desktop = desktop;
    this.source = source;
    add(button);
  }

  /** Selects these stars in the other programs, as far as they were sent. */
  public void select(Collection<String> ids) {
    Set<String> copy = Set.copyOf(ids);
    queue(table -> table.select(copy));
  }

  /** Highlights a star in the other programs, and points them at it. */
  public void highlight(String id) {
    queue(table -> table.highlight(id));
  }

  /** Called under the page's lock when another program selects rows. */
  public void onSelect(Consumer<List<String>> listener) {
    onSelect = listener;
  }

  /** Called under the page's lock when another program highlights a star, or points at one. */
  public void onHighlight(Consumer<String> listener) {
    onHighlight = listener;
  }

  @Override
  protected void onDetach(DetachEvent event) {
    withdraw();
  }

  private void send() throws IOException {
    UI ui = getUI().orElseThrow();
    StarTable table = source.get();
    withdraw();
    link = desktop.links().addTable(() -> table);
    String path = link + FILE_NAME;
    button.setEnabled(false);
    shared =
        desktop
            .session(ui)
            .thenApplyAsync(session -> share(session, table, path, ui), Thread::startVirtualThread)
            .whenComplete((sent, failure) -> Changes.access(ui, () -> finish(path, failure)));
  }

  private SharedTable share(Session session, StarTable table, String path, UI ui) {
    try {
      SharedTable sent =
          new SharedTable(
              session, table, session.server().resolve(path).toString(), new Follower(ui));
      List<String> programs = sent.send("Subdwarf candidates");
      if (programs.isEmpty()) {
        sent.withdraw();
        throw new InputException(
            "No program on the SAMP hub takes tables. Start TOPCAT or Aladin.");
      }
      String words =
          "Sent " + table.getRowCount() + " stars to " + String.join(", ", programs) + ".";
      Changes.access(ui, () -> Notices.info(words));
      return sent;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void finish(String path, @Nullable Throwable failure) {
    button.setEnabled(true);
    if (failure != null && isAttached()) {
      Dialog dialog = new Dialog(new Paragraph(Notices.explain(failure)));
      dialog.setHeaderTitle("The stars were not sent");
      dialog
          .getFooter()
          .add(Ui.download("Download the VOTable", path), Ui.button("Close", dialog::close));
      dialog.open();
    }
  }

  private void withdraw() {
    desktop.links().remove(link);
    queue(SharedTable::withdraw);
    shared = null;
  }

  private void queue(Step step) {
    if (shared != null) {
      shared =
          shared.thenApplyAsync(
              table -> {
                try {
                  step.run(table);
                } catch (IOException e) {
                  LOG.debug("The hub has gone", e);
                }
                return table;
              },
              Thread::startVirtualThread);
    }
  }

  private final class Follower implements SharedTable.Listener {
    private final UI ui;

    Follower(UI ui) {
      this.ui = ui;
    }

    @Override
    public void selected(List<String> ids) {
      Changes.access(ui, () -> onSelect.accept(ids));
    }

    @Override
    public void highlighted(String id) {
      Changes.access(ui, () -> onHighlight.accept(id));
    }
  }
}
