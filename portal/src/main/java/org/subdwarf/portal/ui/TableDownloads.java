package org.subdwarf.portal.ui;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AttachmentType;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.server.streams.DownloadEvent;
import com.vaadin.flow.server.streams.DownloadHandler;
import java.io.IOException;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.table.TableFormat;
import uk.ac.starlink.table.StarTable;

/** Links that download a table in each format. They work in this browser session alone. */
public final class TableDownloads extends Div {
  /** Makes the table when it is asked for, off the page's thread. It is closed after use. */
  public interface Source {
    StarTable table() throws IOException;
  }

  public TableDownloads(String fileName, Source source) {
    addClassName("row");
    add(Ui.text("muted", "Download"));
    for (TableFormat format : TableFormat.values()) {
      DownloadHandler handler = event -> send(event, fileName, source, format);
      Anchor link = new Anchor(handler, AttachmentType.DOWNLOAD, label(format));
      link.addClassName("button");
      add(link);
    }
  }

  /** The format's name as people write it. */
  public static String label(TableFormat format) {
    return switch (format) {
      case VOTABLE -> "VOTable";
      case PARQUET -> "Parquet";
      default -> format.name();
    };
  }

  private static void send(DownloadEvent event, String fileName, Source source, TableFormat format)
      throws IOException {
    event.getResponse().setHeader("Cache-Control", "private, no-store");
    StarTable table;
    try {
      table = source.table();
    } catch (IOException | RuntimeException e) {
      String reason = Notices.explain(e);
      Background.update(event.getUI(), () -> Notices.error(reason));
      event.getResponse().setStatus(e instanceof InputException ? 404 : 500);
      return;
    }
    event.setFileName(fileName + "." + format.extension());
    event.setContentType(format.mediaType());
    try (table) {
      format.write(table, event.getOutputStream());
    }
  }
}
